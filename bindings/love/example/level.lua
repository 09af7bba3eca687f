--- The smallest platformer that will do. The arrow keys run, and space jumps.
local TILE, HALF_WIDTH, HALF_HEIGHT = 16, 6, 14
local SPEED, GRAVITY, JUMP, LONGEST_STEP = 150, 900, 340, 1 / 30

local layer = love.filesystem.read("level.tmx"):match('name="Solid".-"csv">(.-)</data>')
local rows = {}
for line in layer:gmatch("%S+") do
    local row = {}
    for tile in line:gmatch("%d+") do
        row[#row + 1] = tile ~= "0"
    end
    rows[#rows + 1] = row
end

---@param x number
---@param y number
---@return boolean
local function is_blocked(x, y)
    for row = math.floor((y - HALF_HEIGHT) / TILE), math.ceil((y + HALF_HEIGHT) / TILE) - 1 do
        for column = math.floor((x - HALF_WIDTH) / TILE), math.ceil((x + HALF_WIDTH) / TILE) - 1 do
            if rows[row + 1] and rows[row + 1][column + 1] then
                return true
            end
        end
    end
    return false
end

local level = {}

---@param player leadroom.Subject
---@param dt number
function level.move(player, dt)
    dt = math.min(dt, LONGEST_STEP)
    local held = love.keyboard.isDown
    player.vx = (held("right") and SPEED or 0) - (held("left") and SPEED or 0)
    player.vy = player.grounded and held("space") and -JUMP or player.vy + GRAVITY * dt
    if is_blocked(player.x + player.vx * dt, player.y) then
        player.vx = 0
    end
    player.x = player.x + player.vx * dt
    player.grounded = false
    if is_blocked(player.x, player.y + player.vy * dt) then
        player.grounded, player.vy = player.vy > 0, 0
    end
    player.y = player.y + player.vy * dt
end

---@param player leadroom.Subject
function level.draw(player)
    love.graphics.clear(0.1, 0.12, 0.2)
    love.graphics.setColor(0.35, 0.4, 0.5)
    for y, row in ipairs(rows) do
        for x, is_solid in ipairs(row) do
            if is_solid then
                love.graphics.rectangle("fill", (x - 1) * TILE, (y - 1) * TILE, TILE, TILE)
            end
        end
    end
    love.graphics.setColor(1, 0, 1)
    love.graphics.rectangle("fill", player.x - HALF_WIDTH, player.y - HALF_HEIGHT, 2 * HALF_WIDTH, 2 * HALF_HEIGHT)
end

return level
