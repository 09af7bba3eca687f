extends SceneTree
## Runs each `test_` method of the script that extends it, in a scene of its own.

const SCREEN := Vector2(960, 540)
const TILE := 16.0

var failures := 0
var test := ""
var scene: Node2D


func _initialize() -> void:
	await process_frame
	for method: Dictionary in get_script().get_script_method_list():
		if method.name.begins_with("test_"):
			test = method.name
			physics_interpolation = false
			root.content_scale_mode = Window.CONTENT_SCALE_MODE_VIEWPORT
			root.content_scale_size = SCREEN
			scene = Node2D.new()
			root.add_child(scene)
			await call(test)
			scene.free()
	print("%s: %d failures" % [get_script().resource_path, failures])
	quit(1 if failures else 0)


func check(holds: bool, what: String) -> void:
	if not holds:
		printerr("failed: %s: %s" % [test, what])
		failures += 1


func check_near(got: Variant, wanted: Variant, slack: float, what: String) -> void:
	var gap: float = (got - wanted).length() if got is Vector2 else absf(got - wanted)
	check(gap <= slack, "%s is %s, not %s" % [what, got, wanted])


func script_of(source: String) -> GDScript:
	var script := GDScript.new()
	script.source_code = source
	script.reload()
	return script


## A camera under `target`, which is put into the scene with these settings on the camera.
func camera_on(target: Node2D, settings: Dictionary = {}) -> LeadroomCamera2D:
	var camera := LeadroomCamera2D.new()
	for setting: String in settings:
		camera.set(setting, settings[setting])
	target.add_child(camera)
	if not target.is_inside_tree():
		scene.add_child(target)
	return camera


## A camera that plays only when it is advanced, on a plain node.
func manual_camera(tree_name: String, settings: Dictionary = {}) -> LeadroomCamera2D:
	return camera_on(Node2D.new(), settings.merged({"manual": true, "camera_tree": tree_name}))


func play(camera: LeadroomCamera2D, duration: float) -> void:
	for frame in roundi(duration * 60):
		camera.advance(1.0 / 60)


func boxed(body: CollisionObject2D, box: Rect2) -> CollisionObject2D:
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = box.size
	body.position = box.get_center()
	body.add_child(shape)
	return body


func add_zone(zone_name: String, box: Rect2, properties: Dictionary = {}) -> LeadroomZone2D:
	var zone: LeadroomZone2D = boxed(LeadroomZone2D.new(), box)
	zone.name = zone_name
	zone.properties = properties
	scene.add_child(zone)
	return zone


## Waits until a frame has been processed, and is about to be drawn.
func drawn() -> void:
	await create_timer(0).timeout


func seconds(duration: float) -> void:
	await create_timer(duration).timeout


## The part of the world that is on the screen.
func seen(viewport: Viewport = root) -> Rect2:
	return viewport.canvas_transform.affine_inverse() * viewport.get_visible_rect()


func tiles_seen() -> float:
	return seen().size.y / TILE
