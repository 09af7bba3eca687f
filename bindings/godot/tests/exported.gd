extends "suite.gd"
## In an exported pack, whose preset has no filter for the camera's files.


func test_has_an_imported_map_with_its_template_and_tree() -> void:
	check(ResourceLoader.exists("res://maps/room.tmx"), "the importer's own resource is there")
	var camera := manual_camera("lerp", {"map": "res://maps/room.tmx", "tree_folder": "res://trees"})
	camera.get_parent().position = Vector2(300, 300)
	play(camera, 0.1)
	check(camera.get_running_tree() == "reaching", "the template's tree")
	check_near(tiles_seen(), 9.0, 0.01, "the template's zoom")
