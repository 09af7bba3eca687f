local leadroom = require("leadroom")
local level = require("level")

local player = { x = 128, y = 400, vx = 0, vy = 0 }
local camera = leadroom.newCamera(16, "foresight")
camera:loadMap("level.tmx")

---@param dt number
function love.update(dt)
    level.move(player, dt)
    camera:update(dt, player)
end

function love.draw()
    camera:attach()
    level.draw(player)
    camera:drawOverlay()
    camera:detach()
    camera:drawCutscene()
end
