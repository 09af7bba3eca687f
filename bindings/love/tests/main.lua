--- Tries the module in LÖVE, then plays the example, which is game.lua here, with keys held down.
local leadroom = require("leadroom")

function love.errorhandler(message)
    print(debug.traceback(message))
    os.exit(1)
end

local function fails(words, ...)
    local ok, message = pcall(...)
    assert(not ok and message:find(words, 1, true), message)
end

local camera = leadroom.newCamera(16, "lerp")
fails("calm", leadroom.newCamera, 16, "clam")
fails("missing.tmx", camera.loadMap, camera, "missing.tmx")
fails("Zoom", camera.setProperty, camera, "Zom", 3)

camera:loadMap("level.tmx")
camera:startRecording()
assert(camera:update(0.1, { x = 1504, y = 400, grounded = false }).height == 22 * 16)
assert(camera:zone() == "valley" and camera:tree() == "my-camera")
assert(#camera.events == 2)
for _, event in ipairs(camera.events) do
    assert(event.kind == "cut" or event.kind == "zoneEntered" and event.zone == "valley")
end
assert(camera:stopRecording() == "t,x,y,grounded\n0,94,25,0\n")

local saved = camera:save()
camera:setProperty("HandBack", true)
camera:setProperty("Zoom", 9)
assert(camera:property("HandBack") == true and camera:property("Zoom") == 9)
camera:restore(saved)
assert(camera:property("Zoom") == 22)

camera = leadroom.newCamera(16, "conversation")
camera:setTargets("focus", { { x = 100, y = 0 } })
assert(camera:update(0.1, { x = 0, y = 0 }).x > 10 and camera:zone() == nil)
fails("column 1 of row 1", camera.setTiles, camera, { "###", " ?" }, 0, 0, 16, 16)

camera = leadroom.newCamera(16, "foresight")
local rays = 0
camera:setRayCaster(function(_, y1, _, y2)
    rays = rays + 1
    return y1 <= 16 and y2 > 16 and (16 - y1) / (y2 - y1), 0, -1
end)
-- Enough frames for LuaJIT to compile the loop.
for frame = 1, 300 do
    camera:update(1 / 60, { x = frame, y = 0 })
end
assert(rays > 0)
camera:setRayCaster(function() error("no world") end)
fails("no world", camera.update, camera, 0.5, { x = 350, y = 0 })

local level = require("level")
local move, player = level.move, nil
function level.move(moved, dt)
    player = moved
    move(moved, dt)
end
require("game")
function love.keyboard.isDown(key)
    return key ~= "left"
end

local screen = love.graphics.newCanvas()
for second = 1, 12 do
    for _ = 1, 60 do
        love.update(1 / 60)
    end
    screen:renderTo(love.draw)
    local picture, seen = screen:newImageData(), 0
    for y = 0, picture:getHeight() - 1, 4 do
        for x = 0, picture:getWidth() - 1, 4 do
            local red, green, blue = picture:getPixel(x, y)
            seen = seen + (red == 1 and green == 0 and blue == 1 and 1 or 0)
        end
    end
    assert(seen > 20, "the player is not on screen after " .. second .. " s")
end
assert(player.x > 1200, "the player stopped at " .. player.x)
print("leadroom from LÖVE: passed")
os.exit(0)
