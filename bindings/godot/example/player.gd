extends CharacterBody2D
## The arrow keys run, and space jumps.

const SPEED: float = 150.0
const GRAVITY: float = 900.0
const JUMP: float = 340.0
const HARD_LANDING: float = 400.0

@onready var camera: LeadroomCamera2D = $LeadroomCamera2D


func _physics_process(delta: float) -> void:
	if camera.freezes_game():
		return
	var has_controls: bool = not camera.is_locked()
	velocity.x = SPEED * Input.get_axis("ui_left", "ui_right") if has_controls else 0.0
	velocity.y += GRAVITY * delta
	if has_controls and is_on_floor() and Input.is_action_pressed("ui_accept"):
		velocity.y = -JUMP
	var fall_speed: float = velocity.y
	move_and_slide()
	if is_on_floor() and fall_speed > HARD_LANDING:
		camera.kick(Vector2(0, 8))
