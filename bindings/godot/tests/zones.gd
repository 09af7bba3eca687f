extends "suite.gd"
## Zone nodes that change in play, and the ground.

const HERE := Rect2(-200, -200, 400, 400)


func test_a_zone_that_is_turned_off_lets_go() -> void:
	var camera := manual_camera("lerp")
	var zone := add_zone("Room", HERE)
	var switches := [
		[zone, "visible", false],
		[zone, "monitoring", false],
		[zone, "process_mode", Node.PROCESS_MODE_DISABLED],
		[zone.get_child(0), "disabled", true],
	]
	for switch: Array in switches:
		play(camera, 0.1)
		check(camera.get_zone_name() == "Room", "in charge before " + switch[1])
		var was: Variant = switch[0].get(switch[1])
		switch[0].set(switch[1], switch[2])
		play(camera, 0.1)
		check(camera.get_zone_name() == "", "in charge after " + switch[1])
		switch[0].set(switch[1], was)


func test_a_zone_goes_with_its_shape_among_many() -> void:
	var camera := manual_camera("lerp")
	for index in 200:
		add_zone("Far%d" % index, Rect2(1000 + 500 * index, 0, 400, 400))
	play(camera, 0.1)
	var shape: CollisionShape2D = scene.get_node("Far150").get_child(0)
	shape.global_position = Vector2.ZERO
	camera.advance(1.0 / 60)
	check(camera.get_zone_name() == "Far150", "a moved shape")
	scene.get_node("Far0").get_child(0).shape.size = Vector2(4000, 4000)
	play(camera, 0.5)
	check(camera.get_zone_name() == "Far0", "a resized shape")


func test_a_link_goes_with_its_node() -> void:
	var camera := manual_camera("lerp")
	var marker := Marker2D.new()
	marker.name = "Marker"
	scene.add_child(marker)
	add_zone("Pull", HERE, {"Toward": NodePath("../Marker")}).modifier = true
	marker.position = Vector2(90, 0)
	play(camera, 4)
	check_near(seen().get_center(), marker.position, 0.5, "the centre")


func test_a_row_keeps_zero_and_is_unset_by_nil() -> void:
	var camera := manual_camera("foresight")
	check(camera.get("set/Lookahead") == null, "a row that is not set")
	camera.set("set/Lookahead", 0.0)
	check(camera.get_property_value("Lookahead") == 0.0, "the row sets it")
	camera.set("set/Lookahead", null)
	check(camera.properties.is_empty(), "nil unsets it")
	check(camera.override_property("Zom", 3) != OK, "a misspelt property")
	check("Zoom" in camera.get_last_error(), "the name that was meant")


func floor_of_tiles(collision_layer: int) -> TileMapLayer:
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create(16, 16, false, Image.FORMAT_L8))
	source.create_tile(Vector2i.ZERO)
	var layer := TileMapLayer.new()
	layer.tile_set = TileSet.new()
	layer.tile_set.add_physics_layer()
	layer.tile_set.set_physics_layer_collision_layer(0, collision_layer)
	layer.tile_set.add_source(source, 0)
	var tile := source.get_tile_data(Vector2i.ZERO, 0)
	tile.add_collision_polygon(0)
	var corners := [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
	tile.set_collision_polygon_points(0, 0, corners)
	for column in range(-20, 20):
		layer.set_cell(Vector2i(column, 10), 0, Vector2i.ZERO)
	return layer


## Where the view ends after a fall toward the layer, with terrain from physics, tiles and nothing.
func ends_of_falls(layer: TileMapLayer) -> Array[float]:
	scene.add_child(layer)
	await seconds(0.1)
	var ends: Array[float] = []
	for terrain: int in [0, 1, 3]:
		var settings := {"terrain": terrain, "terrain_layer": layer, "zoom": Vector2(2, 2)}
		var camera := camera_on(CharacterBody2D.new(), settings.merged({"manual": true}))
		for step in 12:
			camera.get_parent().position = Vector2(8, step * step)
			camera.advance(0.05)
		ends.append(camera.global_position.y)
		camera.get_parent().free()
	return ends


func test_finds_the_same_floor_in_tiles_and_in_physics() -> void:
	var ends := await ends_of_falls(floor_of_tiles(1))
	check(abs(ends[0] - ends[1]) < 0.02 and abs(ends[0] - ends[2]) > 0.5, str(ends))


func test_tiles_that_do_not_stop_the_body_are_no_floor() -> void:
	var passed := await ends_of_falls(floor_of_tiles(2))
	check_near(passed[1], passed[0], 0.02, "the view with tiles")
