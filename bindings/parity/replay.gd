extends SceneTree
## The Godot addon's part in run.sh.

const STEP = 1.0 / 120
const ROUNDS = 20
const TERRAIN_FROM_MAP = 2


func _initialize():
	await process_frame
	var trace = []
	for line in FileAccess.get_file_as_string("res://trace.txt").split("\n", false):
		var numbers = line.split_floats(" ")
		trace.append(Vector2(numbers[0], numbers[1]))

	var screen = SubViewport.new()
	screen.size = Vector2i(960, 540)
	var target = Node2D.new()
	var camera = LeadroomCamera2D.new()
	camera.manual = true
	camera.zoom = Vector2.ONE * 540 / (18 * 16)
	camera.map = "res://stage/level.tmx"
	camera.terrain = TERRAIN_FROM_MAP
	root.add_child(screen)
	screen.add_child(target)
	target.add_child(camera)
	for step in trace.size():
		if step * 2 == trace.size():
			camera.force_tree("foresight")
		target.position = trace[step]
		camera.advance(STEP)
		var center = camera.global_position
		print("%.6f %.6f %.6f" % [center.x, center.y, screen.size.y / camera.zoom.y])

	var best = INF
	for attempt in ROUNDS:
		camera.cut()
		var start = Time.get_ticks_usec()
		for place in trace:
			target.position = place
			camera.advance(STEP)
		best = min(best, (Time.get_ticks_usec() - start) * 1000.0 / trace.size())
	print("ns %d" % best)
	quit()
