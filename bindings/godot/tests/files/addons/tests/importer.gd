@tool
extends EditorImportPlugin
## Takes Tiled maps, as the importers that games use do.


func _get_importer_name() -> String:
	return "tests.tiled"


func _get_visible_name() -> String:
	return "Tiled map"


func _get_recognized_extensions() -> PackedStringArray:
	return ["tmx"]


func _get_save_extension() -> String:
	return "res"


func _get_resource_type() -> String:
	return "Resource"


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return []


func _import(
	_source: String, path: String, _options: Dictionary, _a: Array[String], _b: Array[String]
) -> Error:
	return ResourceSaver.save(Resource.new(), path + ".res")
