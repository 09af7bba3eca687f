extends "suite.gd"
## With physics on a thread of its own. run.sh fails on any error or warning from Godot.


func test_reads_the_ground_without_complaint() -> void:
	check(ProjectSettings.get_setting("physics/2d/run_on_separate_thread"), "physics is threaded")
	var level: Node = load("res://level.tscn").instantiate()
	scene.add_child(level)
	scene.add_child(boxed(AnimatableBody2D.new(), Rect2(100, -4, 100, 8)))
	var drifter := Node2D.new()
	camera_on(drifter)
	drifter.create_tween().tween_property(drifter, "position", Vector2(300, -20), 3)
	Input.action_press("ui_right")
	Input.action_press("ui_accept")
	await seconds(3)
	var player: Node2D = level.get_node("Player")
	check(player.position.x > 300 and seen().has_point(player.position), "the player is followed")
