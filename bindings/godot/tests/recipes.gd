extends "suite.gd"
## The recipes of the manual, as they stand there.


## `node` with the script under this heading, and these values for its exports.
func with_recipe(heading: String, node: Node, exports: Dictionary = {}) -> Node:
	var section := FileAccess.get_file_as_string("res://godot.md").get_slice("### " + heading, 1)
	node.set_script(script_of(section.get_slice("```gdscript\n", 1).get_slice("```", 0)))
	for export: String in exports:
		node.set(export, exports[export])
	scene.add_child(node)
	return node


func node_at(place: Vector2) -> Node2D:
	var node := Node2D.new()
	node.position = place
	scene.add_child(node)
	return node


func test_rooms() -> void:
	for left: int in [0, 1000]:
		with_recipe("Rooms", boxed(LeadroomZone2D.new(), Rect2(left, 0, 1000, 600)))
	var player := node_at(Vector2(960, 300))
	var camera := camera_on(player, {"manual": true})
	play(camera, 1)
	check_near(seen().end.x, 1000.0, 0.1, "the first room's edge")
	for step in 40:
		player.position.x += 2
		camera.advance(1.0 / 60)
	check(camera.freezes_game(), "the game waits")
	play(camera, 1)
	check(not camera.freezes_game() and seen().position.x > 999.9, "the view is in the next room")


func test_respawn() -> void:
	physics_interpolation = true
	var player := with_recipe("Respawn", boxed(CharacterBody2D.new(), Rect2(-6, -14, 12, 28)))
	player.camera = camera_on(player)
	await seconds(0.5)
	var framing := seen().get_center()
	player.respawn(Vector2(3000, 500))
	await physics_frame
	for frame in 6:
		await drawn()
		check_near(seen().get_center(), Vector2(3000, 500) + framing, 0.1, "frame %d" % frame)


func test_pause() -> void:
	var camera := camera_on(Node2D.new(), {"camera_tree": "lerp"})
	await seconds(0.1)
	camera.shake(16, 1)
	await seconds(0.1)
	paused = true
	var held := seen()
	await seconds(0.3)
	check(seen() == held, "a paused view moves")
	with_recipe("Pause", Node.new(), {"camera": camera}).pause_to_show(Vector2(900, 0))
	var furthest := 0.0
	for frame in 144 * 5:
		await drawn()
		furthest = maxf(furthest, seen().get_center().x if paused else 0.0)
	check(furthest > 899 and not paused, "the view got to %f while paused" % furthest)


func test_a_boss() -> void:
	var camera := manual_camera("lerp", {"zoom": Vector2(2, 2)})
	var boss := with_recipe("A boss", Node2D.new(), {"camera": camera, "position": Vector2(400, 0)})
	play(camera, 0.1)
	boss.start_fight()
	play(camera, 4)
	check(seen().has_point(boss.position) and seen().has_point(Vector2.ZERO), "both are seen")
	boss.free()
	play(camera, 5)
	check_near(seen().get_center(), Vector2.ZERO, 0.5, "the view after the fight")
	check_near(camera.zoom.y, 2.0, 0.01, "the zoom after the fight")


func test_a_door_shot() -> void:
	var camera := manual_camera("lerp")
	var door := node_at(Vector2(2000, 0))
	var opened_at: Array[Vector2] = []
	door.hidden.connect(func() -> void: opened_at.append(seen().get_center()))
	play(camera, 0.1)
	with_recipe("A door shot", Node2D.new(), {"camera": camera, "door": door}).press()
	check(camera.is_locked(), "the controls are locked")
	play(camera, 7)
	check(opened_at.size() == 1 and opened_at[0].distance_to(door.position) < 8, "it opens in view")
	check(not camera.is_locked() and seen().get_center().length() < 0.5, "the view comes back")


func test_co_op() -> void:
	var players: Array[Node2D] = [node_at(Vector2.ZERO), node_at(Vector2(700, 0))]
	with_recipe("Co-op", LeadroomCamera2D.new(), {"players": players, "zoom": Vector2(2, 2)})
	await seconds(3)
	check(players.all(func(one: Node2D) -> bool: return seen().has_point(one.position)), "both")
	players[0].free()
	players[1].create_tween().tween_property(players[1], "position:x", 1500, 3)
	await seconds(6)
	check_near(seen().get_center().x, 1500.0, 64, "the view of the one who is left")
