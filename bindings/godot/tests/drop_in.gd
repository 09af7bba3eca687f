extends "suite.gd"
## The camera in the place of a Camera2D, in games that are built in different ways.

const BODY := Rect2(-6, -14, 12, 28)
const RUNNER := """extends CharacterBody2D
var speed := 150.0
func _%s(delta: float) -> void:
	velocity = Vector2(speed, 0)
	%s
"""


func runner(clock: String, move: String) -> CharacterBody2D:
	var body: CharacterBody2D = boxed(CharacterBody2D.new(), BODY)
	body.set_script(script_of(RUNNER % [clock, move]))
	return body


## The greatest change of a node's place on the screen from one frame to the next, in a steady run.
func tremble_of(node: Node2D) -> float:
	await seconds(4)
	var tremble := 0.0
	for frame in 60:
		var before := root.canvas_transform * node.global_position
		await drawn()
		tremble = maxf(tremble, before.distance_to(root.canvas_transform * node.global_position))
	return tremble


func test_keeps_the_picture_of_a_camera_2d() -> void:
	var settings := {"zoom": Vector2(3, 2), "position": Vector2(10, -28), "offset": Vector2(0, 20)}
	var target := Node2D.new()
	target.position = Vector2(500, 300)
	scene.add_child(target)
	var stock := Camera2D.new()
	for setting: String in settings:
		stock.set(setting, settings[setting])
	target.add_child(stock)
	await seconds(0.1)
	var before := seen()
	stock.free()
	camera_on(target, settings.merged({"camera_tree": "lerp"}))
	await seconds(1)
	check_near(seen().position, before.position, 0.01, "the corner")
	check_near(seen().size, before.size, 0.01, "the size")


func test_only_a_zone_that_sets_zoom_changes_it() -> void:
	add_zone("Plain", Rect2(1000, -500, 1000, 1000)).camera_tree = "calm"
	add_zone("Close", Rect2(2000, -500, 1000, 1000), {"Zoom": 10})
	var camera := manual_camera("foresight", {"zoom": Vector2(2, 2)})
	for stop: Array in [[0, 16.875], [1500, 16.875], [2500, 10.0], [1500, 16.875]]:
		camera.get_parent().position.x = stop[0]
		play(camera, 6)
		check_near(tiles_seen(), stop[1], 0.01, "the view at %d" % stop[0])


func test_the_games_own_zoom_acts_at_once_but_waits_for_a_zone() -> void:
	var camera := manual_camera("calm")
	play(camera, 0.1)
	camera.zoom = Vector2(2, 2)
	for frame in 300:
		camera.advance(1.0 / 60)
		check_near(camera.zoom.y, 2.0, 0.02, "the zoom in frame %d" % frame)
	var zone := add_zone("Close", Rect2(-500, -500, 1000, 1000), {"Zoom": 10})
	play(camera, 5)
	camera.zoom = Vector2(1, 1)
	check_near(tiles_seen(), 10.0, 0.01, "the zone's view")
	zone.free()
	play(camera, 6)
	check_near(camera.zoom.y, 1.0, 0.01, "the zoom after the zone")


func test_follows_under_a_script_of_the_games() -> void:
	var source := """extends LeadroomCamera2D
func _enter_tree() -> void: pass
func _ready() -> void: set_process(false)
func _process(_delta: float) -> void: pass
func _physics_process(_delta: float) -> void: set_physics_process(false)
"""
	var body := runner("physics_process", "move_and_slide()")
	var camera := camera_on(body, {"script": script_of(source), "camera_tree": "lerp"})
	await seconds(3)
	check(camera.top_level, "it is top level")
	check_near(body.position.x - seen().get_center().x, 53.0, 3, "the lag of a lerp")


func test_leads_by_what_the_body_really_does() -> void:
	var body := runner("physics_process", "move_and_collide(velocity * delta)")
	camera_on(body, {"camera_tree": "projected-focus"})
	await seconds(3)
	check_near(seen().get_center().x - body.position.x, 21.0, 3, "the lead")


func test_rests_on_a_body_that_is_no_longer_moved() -> void:
	var body := runner("physics_process", "move_and_slide()")
	camera_on(body, {"camera_tree": "projected-focus"})
	await seconds(1)
	body.set_physics_process(false)
	await seconds(4)
	check_near(seen().get_center(), body.position, 0.1, "the centre")


func test_is_steady_on_either_clock_and_under_a_pivot() -> void:
	for clock: String in ["physics_process", "process"]:
		var body := runner(clock, "move_and_slide()")
		var pivot := Node2D.new()
		body.add_child(pivot)
		scene.add_child(body)
		camera_on(pivot, {"camera_tree": "lerp"})
		check_near(await tremble_of(body), 0.0, 0.02, "the tremble in _" + clock)
		body.free()
	var node := Node2D.new()
	var source := "extends Node2D\nfunc _physics_process(d: float) -> void: position.x += 150 * d"
	node.set_script(script_of(source))
	camera_on(node, {"camera_tree": "lerp"})
	check_near(await tremble_of(node), 0.0, 0.02, "the tremble of a node that is no body")


func test_is_steady_on_a_target_that_a_tween_moves() -> void:
	for clock: int in [Tween.TWEEN_PROCESS_PHYSICS, Tween.TWEEN_PROCESS_IDLE]:
		var node := Node2D.new()
		camera_on(node, {"camera_tree": "lerp"})
		node.create_tween().set_process_mode(clock).tween_property(node, "position:x", 1500, 10)
		await seconds(4)
		var places: Array[float] = []
		for frame in 60:
			# A new tween runs after the older one.
			await create_tween().tween_interval(0).finished
			places.append((root.canvas_transform * node.position).x)
		check_near(places.max() - places.min(), 0.0, 0.05, "the tremble on clock %d" % clock)
		node.free()


func test_a_state_that_is_restored_at_the_start_holds() -> void:
	var first := manual_camera("lerp", {"properties": {"Smoothing": 5}})
	play(first, 0.1)
	first.get_parent().position.x = 200
	play(first, 0.1)
	var state := first.save_state()
	var target := first.get_parent()
	first.free()
	camera_on(target, {"camera_tree": "lerp", "properties": {"Smoothing": 5}}).restore_state(state)
	await seconds(0.1)
	check_near(seen().get_center().x, 5.0, 2, "the centre")


func test_kicks_cross_limits_and_new_limits_ease_in() -> void:
	for interpolated: bool in [false, true]:
		physics_interpolation = interpolated
		var camera := camera_on(Node2D.new(), {"camera_tree": "lerp", "limit_left": -100})
		await seconds(0.2)
		check_near(seen().position.x, -100.0, 0.01, "the left edge")
		camera.kick(Vector2(-16, 0))
		var least := 0.0
		for frame in 100:
			await drawn()
			least = minf(least, seen().position.x)
		check(least < -112, "the kick reaches only %f" % least)
		camera.get_parent().position.x = 400
		await seconds(3)
		camera.limit_left = 200
		var fastest := 0.0
		for frame in 144 * 4:
			var before := seen().position.x
			await drawn()
			fastest = maxf(fastest, absf(seen().position.x - before))
		check(fastest < 16, "the view jumps by %f" % fastest)
		check_near(seen().position.x, 200.0, 0.5, "the new edge")
		check(camera.limit_left == 200, "the limit is as the game set it")
		camera.get_parent().free()


func test_limits_add_to_the_maps_bounds_unless_they_are_off() -> void:
	var settings := {"map": "res://level.tmx", "limit_top": 240, "zoom": Vector2(4, 4)}
	var camera := manual_camera("lerp", settings)
	camera.force_tree("lerp")
	camera.override_property("Zoom", 8)
	camera.override_property("OffsetY", 0)
	camera.get_parent().position = Vector2(24, 270)
	play(camera, 3)
	check_near(seen().position, Vector2(0, 240), 0.1, "the corner")
	if "limit_enabled" in camera:
		camera.set("limit_enabled", false)
		play(camera, 4)
		check_near(seen().position, Vector2(0, 206), 0.1, "the corner without limits")


func test_centres_with_a_top_left_anchor() -> void:
	var camera := manual_camera("lerp", {"anchor_mode": Camera2D.ANCHOR_MODE_FIXED_TOP_LEFT})
	camera.get_parent().position = Vector2(70, 50)
	play(camera, 0.1)
	check_near(seen().get_center(), Vector2(70, 50), 0.01, "the centre")


func test_fills_a_custom_viewport() -> void:
	var half := SubViewport.new()
	half.size = Vector2i(300, 400)
	scene.add_child(half)
	var settings := {"custom_viewport": half, "properties": {"Zoom": 10}, "limit_left": -20}
	var camera := manual_camera("lerp", settings)
	play(camera, 0.1)
	check_near(seen(half).size, Vector2(120, 160), 0.01, "the size")
	check_near(seen(half).position.x, -20.0, 0.01, "the edge")


func test_the_first_frame_shows_the_target() -> void:
	for interpolated: bool in [false, true]:
		physics_interpolation = interpolated
		var body: CharacterBody2D = boxed(CharacterBody2D.new(), Rect2(5000, 3000, 0.1, 0.1))
		await process_frame
		camera_on(body, {"camera_tree": "lerp"})
		for frame in 6:
			await drawn()
			check_near(seen().get_center(), body.position, 0.01, "frame %d" % frame)
		body.free()


func test_plays_on_when_the_target_is_freed() -> void:
	var players: Array[Node2D] = [Node2D.new(), Node2D.new()]
	players[1].position = Vector2(200, 0)
	for player in players:
		scene.add_child(player)
	var camera := camera_on(scene, {"camera_tree": "lerp", "target": players[0]})
	camera.set_targets("group", [players[1]])
	await seconds(0.2)
	players[0].free()
	check(camera.target == null, "the target reads as null")
	players[1].position.x = 300
	await seconds(3)
	check_near(seen().get_center(), Vector2(300, 0), 0.5, "the view of the one who is left")
	players[1].free()
	camera.kick(Vector2(0, 16))
	await seconds(0.05)
	check(seen().get_center().y > 4, "a kick plays with no target")
	await seconds(2)
	check_near(seen().get_center(), Vector2(300, 0), 0.5, "the view of nobody")
