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
assert(camera:stopRecording():find("^t,x,y,grounded,camera_x[%w_,]*\n0,94,25,0,.*my%-camera"))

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

local recipes, game = require("recipes"), { player = { x = 100, y = 200 } }
local heard = {}

---@param seconds number
---@return leadroom.View
local function wait(seconds)
    for _ = 1, seconds * 20 do
        recipes.update(camera, 0.05, game)
        for _, event in ipairs(camera.events) do
            heard[event.kind] = event.name or true
        end
    end
    return camera.view
end

local function shows(x)
    return math.abs(x - camera.view.x) < camera.view.width / 2
end

camera = leadroom.newCamera(16, "calm")
recipes.frameBoss(camera, { x = 700, y = 200 })
assert(wait(5) and shows(700))
recipes.frameBoss(camera, nil)
assert(wait(5) and not shows(700))
recipes.showDoor(camera, { x = 2000, y = 200 })
assert(wait(1.8).x == 2000 and camera.view.locked)
game.paused = true
assert(wait(9).x == 2000)
game = { player = { x = 500, y = 200 }, respawned = true }
recipes.setRooms(camera)
assert(wait(0.05).x == 256)
game = { player = { x = 540, y = 200 } }
assert(wait(0.15).freezes_game and math.abs(wait(3).x - 768) < 0.1)
camera = leadroom.newCamera(16, "co-op")
recipes.frameFriends(camera, { { x = 1100, y = 200 } })
assert(wait(5) and shows(540) and shows(1100))

camera = leadroom.newCamera(16)
camera:loadMap("stage/level.tmx")
game.player = { x = 2000, y = 402 }
assert(wait(0.05).height == 11 * 16, "the project's preset is found")
game.player.x = 336
assert(wait(1).letterbox == 1 and heard.triggered == "lookout")

local small = love.graphics.newCanvas(320, 240)
love.graphics.setCanvas({ small, stencil = true })
love.graphics.clear(1, 1, 1)
camera:attach()
local middleX, middleY = love.graphics.transformPoint(camera.view.x, camera.view.y)
camera:detach()
camera:drawCutscene()
love.graphics.setCanvas()
assert(math.abs(middleX - 160) + math.abs(middleY - 120) < 0.01)
assert(small:newImageData():getPixel(9, 28) == 0 and small:newImageData():getPixel(9, 32) == 1)
camera:skipCutscene()
assert(math.abs(wait(0.05).width / camera.view.height - 4 / 3) < 1e-9 and heard.openDoor == "gate")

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
