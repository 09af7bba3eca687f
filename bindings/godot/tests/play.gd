extends SceneTree
## Plays the example with the right arrow held, and tries the camera node as a script would.

var failures = 0


func _initialize():
	await process_frame
	for interpolated in [false, true]:
		await plays_the_example(interpolated)
	takes_a_tiled_map()
	reloads_a_tree_and_refuses_a_broken_one()
	offers_properties_to_the_inspector()
	restores_and_records()
	await finds_the_same_floor_in_tiles_and_in_physics()
	print("leadroom from Godot: %d failures" % failures)
	quit(1 if failures else 0)


func check(holds, what):
	if not holds:
		printerr("failed: ", what)
		failures += 1


func manual_camera(tree_name):
	var target = Node2D.new()
	var camera = LeadroomCamera2D.new()
	camera.manual = true
	camera.camera_tree = tree_name
	target.add_child(camera)
	root.add_child(target)
	return camera


func tiles_seen(camera):
	return camera.get_viewport_rect().size.y / camera.zoom.y / 16


func plays_the_example(interpolated):
	physics_interpolation = interpolated
	var level = load("res://level.tscn").instantiate()
	var player = level.get_node("Player")
	var camera = player.get_node("LeadroomCamera2D")
	var zones = []
	camera.zone_entered.connect(zones.append)
	root.add_child(level)
	Input.action_press("ui_right")
	var ticked = [player.position, player.position]
	var before = 0.0
	var tremble = 0.0
	var is_seen = true
	for frame in 144 * 16:
		var tick = Engine.get_physics_frames()
		var fraction = Engine.get_physics_interpolation_fraction()
		await process_frame
		# This frame's physics has run and its camera has not, so the last frame is judged.
		var drawn = ticked[0].lerp(ticked[1], fraction) if interpolated else ticked[1]
		if Engine.get_physics_frames() != tick:
			ticked = [ticked[1], player.position]
		var on_screen = root.canvas_transform * (drawn if interpolated else player.position)
		is_seen = is_seen and (frame < 3 or root.get_visible_rect().has_point(on_screen))
		if player.position.x > 450 and player.position.x < 520:
			tremble = max(tremble, abs(on_screen.x - before))
		before = on_screen.x
	Input.action_release("ui_right")
	var mode = "with interpolation " + str(interpolated)
	check(is_seen, "the player stays in view " + mode)
	# One tick out of step would be 4.7 pixels.
	check(tremble > 0 and tremble < 1, "a steady run trembles by %f %s" % [tremble, mode])
	check(zones == ["Valley"] and camera.get_running_tree() == "calm", "zones: " + str(zones))
	check(tiles_seen(camera) > 24, "the modifier widens the view")
	level.free()


func takes_a_tiled_map():
	var camera = manual_camera("foresight")
	camera.map = "res://level.tmx"
	camera.get_parent().position = Vector2(1504, 400)
	camera.advance(0.1)
	check(camera.get_zone_name() == "valley", "the map's zone")
	check(camera.get_running_tree() == "my-camera", "the tree beside the map")
	check(abs(tiles_seen(camera) - 22) < 0.01, "the zone's zoom")
	camera.map = "res://missing.tmx"
	check(camera.reload() != OK and "missing.tmx" in camera.get_last_error(), "a missing map")
	camera.get_parent().free()


func write_tree(behavior):
	var file = FileAccess.open("res://cameras/mine.json", FileAccess.WRITE)
	file.store_string(JSON.stringify({"version": 1, "behavior": behavior}))


func reloads_a_tree_and_refuses_a_broken_one():
	write_tree({"zoom": 10})
	var camera = manual_camera("mine")
	camera.advance(0.1)
	check(abs(tiles_seen(camera) - 10) < 0.01, "a tree of the user's own")
	write_tree({"zoom": 20})
	check(camera.reload() == OK, "a reload")
	write_tree("folow")
	check(camera.reload() != OK and "follow" in camera.get_last_error(), "a misspelt leaf")
	camera.advance(4)
	check(abs(tiles_seen(camera) - 20) < 0.01, "the last good tree runs on")
	DirAccess.remove_absolute("res://cameras/mine.json")
	camera.get_parent().free()


func offers_properties_to_the_inspector():
	var camera = manual_camera("foresight")
	var names = camera.get_property_list().map(func(row): return row.name)
	var rows = names.filter(func(row): return row.ends_with("/Lookahead"))
	check(rows.size() == 1, "a row for the tree's property")
	camera.set(rows[0], 0.5)
	check(camera.get_property_value("Lookahead") == 0.5, "the row sets it")
	check(camera.override_property("Zom", 3) != OK, "a misspelt property")
	check("Zoom" in camera.get_last_error(), "the name that was meant")
	camera.get_parent().free()


func restores_and_records():
	var camera = manual_camera("conversation")
	camera.start_recording()
	camera.get_parent().position = Vector2(32, 16)
	camera.set_targets("focus", [Vector2(132, 16)])
	camera.advance(0.1)
	check(camera.global_position.x > 42, "a target draws the view")
	check(camera.stop_recording() == "t,x,y\n0,2,1\n", "a recording in tiles")
	camera.shake(16, 2)
	var saved = camera.save_state()
	camera.advance(0.1)
	var shaken = camera.global_position
	camera.advance(1)
	check(camera.restore_state(saved) == OK, "a saved state")
	camera.advance(0.1)
	check(camera.global_position == shaken, "it goes on as it did")
	check(camera.restore_state("{}") != OK, "a state that is none")
	camera.get_parent().free()


func floor_of_tiles():
	var source = TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create(16, 16, false, Image.FORMAT_L8))
	source.create_tile(Vector2i.ZERO)
	var layer = TileMapLayer.new()
	layer.tile_set = TileSet.new()
	layer.tile_set.add_physics_layer()
	layer.tile_set.add_source(source, 0)
	var tile = source.get_tile_data(Vector2i.ZERO, 0)
	tile.add_collision_polygon(0)
	var corners = [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
	tile.set_collision_polygon_points(0, 0, corners)
	for column in range(-20, 20):
		layer.set_cell(Vector2i(column, 10), 0, Vector2i.ZERO)
	return layer


func finds_the_same_floor_in_tiles_and_in_physics():
	var layer = floor_of_tiles()
	root.add_child(layer)
	for frame in 3:
		await physics_frame
	var ends = []
	for terrain in ["Physics", "TileMapLayer", "Nothing"]:
		var camera = manual_camera("foresight")
		var row = camera.get_property_list().filter(func(one): return one.name == "terrain")[0]
		var choices = Array(row.hint_string.split(","))
		camera.terrain_layer = layer
		camera.terrain = choices.find_custom(func(choice): return choice.begins_with(terrain))
		for step in 12:
			camera.get_parent().position = Vector2(8, step * step)
			camera.advance(0.05)
		ends.append(camera.global_position.y)
		camera.get_parent().free()
	check(abs(ends[0] - ends[1]) < 0.02 and abs(ends[0] - ends[2]) > 0.5, "floors: " + str(ends))
	layer.free()
