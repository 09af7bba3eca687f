extends "suite.gd"
## Plays the example with the right arrow held, and calls the camera as a script would.


func test_plays_the_example() -> void:
	for interpolated: bool in [false, true]:
		await plays_the_example(interpolated)


func plays_the_example(interpolated: bool) -> void:
	physics_interpolation = interpolated
	var level: Node = load("res://level.tscn").instantiate()
	var player: Node2D = level.get_node("Player")
	var camera: LeadroomCamera2D = player.get_node("LeadroomCamera2D")
	var zones := []
	camera.zone_entered.connect(zones.append)
	root.add_child(level)
	Input.action_press("ui_right")
	var ticked := [player.position, player.position]
	var before := 0.0
	var tremble := 0.0
	var is_seen := true
	for frame in 144 * 16:
		var tick := Engine.get_physics_frames()
		await drawn()
		if Engine.get_physics_frames() != tick:
			ticked = [ticked[1], player.position]
		var fraction := Engine.get_physics_interpolation_fraction() if interpolated else 1.0
		var on_screen: Vector2 = root.canvas_transform * ticked[0].lerp(ticked[1], fraction)
		is_seen = is_seen and root.get_visible_rect().has_point(on_screen)
		if player.position.x > 450 and player.position.x < 520:
			tremble = max(tremble, abs(on_screen.x - before))
		before = on_screen.x
	Input.action_release("ui_right")
	var mode := "with interpolation " + str(interpolated)
	check(is_seen, "the player stays in view " + mode)
	# One tick out of step would be 5 pixels.
	check(tremble > 0 and tremble < 1, "a steady run trembles by %f %s" % [tremble, mode])
	check(zones == ["Valley"] and camera.get_running_tree() == "calm", "zones: " + str(zones))
	check(tiles_seen() > 24, "the modifier widens the view")
	level.free()


func test_takes_a_tiled_map() -> void:
	var camera := manual_camera("foresight")
	camera.map = "res://level.tmx"
	camera.get_parent().position = Vector2(1504, 400)
	camera.advance(0.1)
	check(camera.get_zone_name() == "valley", "the map's zone")
	check(camera.get_running_tree() == "my-camera", "the tree beside the map")
	check(abs(tiles_seen() - 22) < 0.01, "the zone's zoom")
	camera.map = "res://missing.tmx"
	check(camera.reload() != OK and "missing.tmx" in camera.get_last_error(), "a missing map")


func write_tree(behavior: Variant) -> void:
	var file := FileAccess.open("res://cameras/mine.json", FileAccess.WRITE)
	file.store_string(JSON.stringify({"version": 1, "behavior": behavior}))


func test_reloads_a_tree_and_refuses_a_broken_one() -> void:
	write_tree({"zoom": 10})
	var camera := manual_camera("mine")
	camera.advance(0.1)
	check(abs(tiles_seen() - 10) < 0.01, "a tree of the user's own")
	write_tree({"zoom": 20})
	check(camera.reload() == OK, "a reload")
	write_tree("folow")
	check(camera.reload() != OK and "follow" in camera.get_last_error(), "a misspelt leaf")
	camera.advance(4)
	check(abs(tiles_seen() - 20) < 0.01, "the last good tree runs on")
	DirAccess.remove_absolute("res://cameras/mine.json")


func test_restores_and_records() -> void:
	var camera := manual_camera("conversation")
	camera.start_recording()
	camera.get_parent().position = Vector2(32, 16)
	camera.set_targets("focus", [Vector2(132, 16)])
	camera.advance(0.1)
	check(camera.global_position.x > 42, "a target draws the view")
	check(camera.stop_recording().contains("leadroom_setup\n0,2,1,"), "a recording in tiles")
	camera.shake(16, 2)
	var saved := camera.save_state()
	camera.advance(0.1)
	var shaken := camera.global_position
	camera.advance(1)
	check(camera.restore_state(saved) == OK, "a saved state")
	camera.advance(0.1)
	check(camera.global_position == shaken, "it goes on as it did")
	check(camera.restore_state("{}") != OK, "a state that is none")


## The second release saved it, with every setting changed, and showed this view of it.
func test_opens_a_released_scene() -> void:
	var packed: PackedScene = load("res://released.tscn")
	var level := packed.instantiate()
	scene.add_child(level)
	var camera: LeadroomCamera2D = level.get_node("Camera")
	var saved := packed.get_state()
	for node in saved.get_node_count():
		for index in saved.get_node_property_count(node):
			var setting := saved.get_node_property_name(node, index)
			var value: Variant = level.get_node(saved.get_node_path(node)).get(setting)
			value = camera.get_path_to(value) if value is Node else value
			check(value == saved.get_node_property_value(node, index), "it keeps " + setting)
	play(camera, 2)
	check(camera.get_zone_name() == "Hall" and camera.get_last_error() == "", "its zones are read")
	check_near(seen().get_center(), Vector2(5071, 181), 0.5, "the centre")
	check_near(camera.zoom.y, 1.6875, 0.001, "the zoom")
