extends "suite.gd"
## What a map says to the camera, cutscenes, and what a game tells its trees.


## The signals that `camera` will emit, each as its name and its argument.
func heard_from(camera: LeadroomCamera2D) -> Array[String]:
	var heard: Array[String] = []
	for named: String in ["triggered", "cutscene_started", "cutscene_event", "open_door"]:
		camera.connect(named, func(what: String) -> void: heard.append(named + " " + what))
	camera.cutscene_ended.connect(heard.append.bind("cutscene_ended"))
	return heard


func test_plays_a_maps_trigger_with_the_projects_presets() -> void:
	var camera := manual_camera("lerp", {"map": "res://stage/level.tmx"})
	var heard := heard_from(camera)
	camera.get_parent().position = Vector2(300, 400)
	play(camera, 0.1)
	check_near(tiles_seen(), 14.0, 0.01, "the map's zoom")
	camera.get_parent().position.x = 330
	var tower_seen := false
	for frame in 60 * 6:
		camera.advance(1.0 / 60)
		tower_seen = tower_seen or seen().get_center().distance_to(Vector2(1280, 240)) < 1
	var wanted := ["triggered lookout", "cutscene_started reveal", "cutscene_event open"]
	check(tower_seen and heard == wanted + ["open_door gate", "cutscene_ended"], str(heard))
	check(camera.get_last_error() == "", "the zone that runs a preset is read")
	camera.restart()
	play(camera, 0.1)
	check(camera.is_playing_cutscene(), "the trigger acts again after a restart")


func test_plays_a_cutscene_from_the_start_with_bars_and_a_fade() -> void:
	var camera := camera_on(Node2D.new())
	var heard := heard_from(camera)
	check(camera.play_cutscene_with("blink", {"Dark": 0.5}) == OK, "it is found")
	await seconds(1)
	check(camera.is_locked() and camera.get_fade() == 0.5, "it waits in the dark")
	var drawn_parts := camera.find_children("*", "ColorRect", true, false).map(
		func(part: ColorRect) -> Array: return [part.position.y, part.size, part.color.a]
	)
	var bar := Vector2(SCREEN.x, SCREEN.y / 8)
	var wanted := [[0.0, bar, 1.0], [SCREEN.y - bar.y, bar, 1.0], [0.0, SCREEN, 0.5]]
	check(drawn_parts == wanted, "drawn: %s" % [drawn_parts])
	camera.notify_cutscene("go")
	await seconds(0.1)
	check(heard == ["cutscene_started blink", "cutscene_event went"], str(heard))
	camera.skip_cutscene()
	await seconds(1)
	check(heard.slice(2) == ["cutscene_event done", "cutscene_ended"], str(heard))
	check(camera.find_children("*", "ColorRect", true, false).is_empty(), "the bars go")
	check(camera.play_cutscene("blonk") != OK, "a cutscene that is not there")
	check(camera.show_place("gate") != OK, "a place that is none")


func test_reads_a_tree_that_was_saved_in_utf_16() -> void:
	var json := '{ "version": 1, "properties": { "Zoom": 7 }, "behavior": "follow" }'
	DirAccess.make_dir_absolute("user://wide")
	var file := FileAccess.open("user://wide/wide.json", FileAccess.WRITE)
	file.store_buffer(PackedByteArray([0xFF, 0xFE]) + json.to_utf16_buffer())
	file.close()
	play(manual_camera("wide", {"tree_folder": "user://wide"}), 0.1)
	check_near(tiles_seen(), 7.0, 0.01, "the tree's zoom")


func test_gives_a_tree_numbers_and_buttons() -> void:
	var camera := manual_camera("listening", {"tree_folder": "res://trees"})
	check(camera.set_number("Health", 5) == OK and camera.set_number("Helth", 5) != OK, "the name")
	play(camera, 0.1)
	check_near(tiles_seen(), 20.0, 0.01, "the view at 5 hearts")
	camera.set_button("Map", true)
	play(camera, 5)
	check_near(tiles_seen(), 40.0, 0.01, "the view with the button held")


func test_turns_with_gravity() -> void:
	var camera := manual_camera("lerp", {"properties": {"OffsetY": -3}})
	check(camera.set_gravity(Vector2.UP) == OK and camera.set_gravity(Vector2.ZERO) != OK, "ways")
	play(camera, 3)
	check_near(seen().get_center(), Vector2(0, 48), 0.1, "the view over one who hangs")
	camera.set_gravity(Vector2.RIGHT, true)
	play(camera, 3)
	check_near(root.canvas_transform.basis_xform(Vector2.RIGHT), Vector2.DOWN, 0.001, "gravity")


func test_hands_over() -> void:
	var camera := manual_camera("lerp")
	var other := Node2D.new()
	other.position = Vector2(3000, 0)
	scene.add_child(other)
	play(camera, 0.1)
	camera.hand_over(other, 2)
	play(camera, 1)
	check_near(seen().get_center().x, 1500.0, 100, "the view halfway")
	play(camera, 1.1)
	check_near(seen().get_center().x, 3000.0, 0.5, "the view at the end")


func test_a_zone_mutes_a_channel() -> void:
	add_zone("Quiet", Rect2(-500, -500, 1000, 1000), {"Mute": "boss"})
	var camera := manual_camera("lerp")
	for channel: String in ["boss", "rocks"]:
		play(camera, 2)
		camera.shake(16, 1, channel)
		play(camera, 0.3)
		check((seen().get_center().length() < 0.01) == (channel == "boss"), channel)
