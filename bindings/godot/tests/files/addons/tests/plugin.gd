@tool
extends EditorPlugin
## Adds the importer. With the argument `check`, it edits a room that has no camera, and quits.

var importer := preload("importer.gd").new()
var failures := 0


func _enter_tree() -> void:
	add_import_plugin(importer)
	if "check" in OS.get_cmdline_user_args():
		edit_room.call_deferred()


func _exit_tree() -> void:
	remove_import_plugin(importer)


func check(holds: bool, what: String) -> void:
	if not holds:
		printerr("failed: ", what)
		failures += 1


func frames() -> void:
	for frame in 3:
		await get_tree().process_frame


## The controls of a class in the inspector's row for a property.
func controls(property: String, type: String) -> Array[Node]:
	for row: EditorProperty in EditorInterface.get_inspector().find_children(
		"*", "EditorProperty", true, false
	):
		if row.get_edited_property() == "set/" + property:
			return row.find_children("*", type, true, false)
	return []


func enter(property: String, text: String) -> void:
	var line: LineEdit = controls(property, "LineEdit")[0]
	line.text = text
	line.text_submitted.emit(text)
	await frames()


func edit_room() -> void:
	while not ResourceLoader.exists("res://maps/room.tmx"):
		await frames()
	while EditorInterface.get_resource_filesystem().is_scanning():
		await frames()
	EditorInterface.open_scene_from_path("res://room.tscn")
	await frames()
	var zone: LeadroomZone2D = EditorInterface.get_edited_scene_root().get_node("Hall")
	EditorInterface.edit_node(zone)
	# Only the tree in the folder of another scene's camera has this property.
	while controls("Reach", "LineEdit").is_empty():
		await frames()
	check(controls("Reach", "LineEdit")[0].text == "3 tiles", "a row shows its default")
	check(not controls("Reach", "CheckBox")[0].button_pressed, "and does not look set")
	check(controls("Zoom", "EditorSpinSlider")[0].value == 11.25, "the game's zoom is the default")

	await enter("Reach", "0")
	await enter("OffsetX", "12.5%")
	controls("Sides", "CheckBox")[1].button_pressed = false
	controls("Confine", "CheckBox")[1].button_pressed = true
	await frames()
	controls("Peek", "CheckBox")[0].button_pressed = true
	await frames()
	var wanted := {"Reach": 0.0, "OffsetX": "12.5%", "Sides": "right,top,bottom", "Confine": true}
	check(zone.properties == wanted.merged({"Peek": 5.0}), "edits gave %s" % zone.properties)
	var history := get_undo_redo().get_history_undo_redo(get_undo_redo().get_object_history_id(zone))
	history.undo()
	check(zone.properties == wanted, "undo left %s" % zone.properties)
	print("the editor: %d failures" % failures)
	get_tree().quit(1 if failures else 0)
