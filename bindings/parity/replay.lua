--- LÖVE's part in run.sh.
local leadroom = require("leadroom")
local STEP, ROUNDS = 1 / 120, 20

local trace = {}
for x, y in love.filesystem.read("trace.txt"):gmatch("(%S+) (%S+)") do
    trace[#trace + 1] = { x = tonumber(x), y = tonumber(y) }
end

local camera = leadroom.newCamera(16, "foresight")
camera:loadMap("stage/level.tmx")
for step, subject in ipairs(trace) do
    if step - 1 == #trace / 2 then
        camera:forceTree("foresight")
    end
    local view = camera:update(STEP, subject)
    print(view.x .. " " .. view.y .. " " .. view.height)
end

local best = math.huge
for _ = 1, ROUNDS do
    camera:cut()
    local start = os.clock()
    for _, subject in ipairs(trace) do
        camera:update(STEP, subject)
    end
    best = math.min(best, os.clock() - start)
end
print(("ns %.0f"):format(best * 1e9 / #trace))
os.exit(0)
