local recipes = {}

--- Rooms: the view keeps inside each. The game waits while `camera.view.freezes_game` is set.
---@param camera leadroom.Camera
function recipes.setRooms(camera)
    camera:setZones([=[[
        { "rect": [0, 0, 512, 288], "properties": { "Confine": true, "Freeze": true } },
        { "rect": [512, 0, 512, 288], "properties": { "Confine": true, "Freeze": true } }
    ]]=])
end

--- Respawn and pause: cut after a respawn, and give a time step of 0 while paused.
---@param camera leadroom.Camera
---@param dt number
---@param game {player: leadroom.Subject, paused: boolean?, respawned: boolean?}
function recipes.update(camera, dt, game)
    if game.respawned then
        camera:cut()
    end
    camera:update(game.paused and 0 or dt, game.player)
end

--- A boss: call it on each frame, and with nil once the fight is over.
---@param camera leadroom.Camera
---@param boss leadroom.Target?
function recipes.frameBoss(camera, boss)
    camera:setTargets("enemy", { boss })
    camera:interrupt(boss and "combat")
end

--- A door shot: go there, hold, and come back. Ignore input while `camera.view.locked`.
---@param camera leadroom.Camera
---@param door {x: number, y: number}
function recipes.showDoor(camera, door)
    camera:lookAt(door.x, door.y, 1)
end

--- Co-op: with the tree "co-op", follow one player and give the others on each frame.
---@param camera leadroom.Camera
---@param friends leadroom.Target[]
function recipes.frameFriends(camera, friends)
    camera:setTargets("group", friends)
end

return recipes
