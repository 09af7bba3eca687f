--- The leadroom camera for LÖVE, or any LuaJIT program. MIT OR Apache-2.0.
--- Copy this file and leadroom_ffi.lua into your game, and put the shared library beside main.lua.
local ffi = require("ffi")
require(... .. "_ffi")

--- A library cannot be loaded from inside a .love file, so it may be beside that too.
---@return ffi.namespace*
local function load_library()
    local file = ({ Windows = "leadroom.dll", OSX = "libleadroom.dylib" })[ffi.os] or "libleadroom.so"
    local folders = love and { love.filesystem.getSource(), love.filesystem.getSourceBaseDirectory() }
    for _, folder in ipairs(folders or {}) do
        local found, library = pcall(ffi.load, folder .. "/" .. file)
        if found then
            return library
        end
    end
    return ffi.load("leadroom")
end

local C = load_library()
local UNKNOWN = 0 / 0
local EVENT_KINDS = {
    "cut", "zoneEntered", "blendFinished", "triggered", "cutsceneStarted", "sent", "cutsceneEnded",
    "openDoor", "closeDoor",
}
--- The share of the screen's height that each of a cutscene's bars covers when it is wholly in.
local BAR_SHARE = 1 / 8
local NO_EVENTS = {}
local lent = ffi.new("const char *[1]")

---@param status integer
local function check(status)
    if status ~= C.LEADROOM_OK then
        error(ffi.string(C.leadroom_error()), 3)
    end
end

---@param name string
---@return ffi.cdata*
local function sized(name)
    return ffi.new(name, { size = ffi.sizeof(name) })
end

---@class leadroom.Subject
---@field x number The centre of the body.
---@field y number
---@field vx? number Its real velocity, which is 0 against a wall.
---@field vy? number
---@field grounded? boolean
---@field onWall? boolean
---@field groundY? number What `y` would be on the floor below.
---@field groundAheadY? number
---@field facing? number 1 for right, -1 for left.
---@field intentX? number The movement stick, from -1 to 1.
---@field intentY? number
---@field aimX? number
---@field aimY? number
---@field peekX? number
---@field peekY? number

---@class leadroom.View
---@field x number The centre of what is seen.
---@field y number
---@field width number
---@field height number
---@field roll number
---@field freezes_game boolean Whether the game should wait, for a zone with `Freeze`.
---@field in_cutscene boolean
---@field locked boolean Whether the game should ignore the player's controls, for a cutscene.
---@field letterbox number
---@field fade number

--- `kind` is one of EVENT_KINDS. `name` is that of the zone, trigger, cutscene, event or door.
---@alias leadroom.Event {kind: string?, name: string?, zone: string?}
---@alias leadroom.Target {x: number, y: number, weight: number?, innerRadius: number?, outerRadius: number?}
---@alias leadroom.CastRay fun(x1: number, y1: number, x2: number, y2: number): number?, number?, number?

--- Each method is the function of leadroom.h with the same words in its name.
---@class leadroom.Camera
---@field view leadroom.View The last view. Each update rewrites it.
---@field events leadroom.Event[] What happened during the last update.
---@field package handle ffi.cdata*
---@field package subject leadroom.Subject|table
---@field package caster ffi.cb*?
---@field package failure any An error that was raised in the ray caster.
---@field package screenHeight number? Of what `attach` last drew to.
---@field setViewHeight fun(self: leadroom.Camera, height: number)
---@field setBodySize fun(self: leadroom.Camera, width: number, height: number)
---@field setNumber fun(self: leadroom.Camera, name: string, value: number)
---@field setButton fun(self: leadroom.Camera, name: string, held: boolean)
---@field handOver fun(self: leadroom.Camera, seconds: number)
---@field restart fun(self: leadroom.Camera)
---@field addCutscene fun(self: leadroom.Camera, path: string, json: string)
---@field skipCutscene fun(self: leadroom.Camera)
---@field notify fun(self: leadroom.Camera, event: string)
---@field setAspect fun(self: leadroom.Camera, aspect: number)
---@field setPixelSnap fun(self: leadroom.Camera, pixelsPerUnit: number)
---@field setComfort fun(self: leadroom.Camera, reducedMotion: boolean, effectScale: number)
---@field addTree fun(self: leadroom.Camera, path: string, json: string)
---@field setTree fun(self: leadroom.Camera, name: string)
---@field forceTree fun(self: leadroom.Camera, name: string?)
---@field interrupt fun(self: leadroom.Camera, name: string?)
---@field setFlag fun(self: leadroom.Camera, name: string, on: boolean)
---@field setZones fun(self: leadroom.Camera, json: string)
---@field setBounds fun(self: leadroom.Camera, x1: number, y1: number, x2: number, y2: number)
---@field clearBounds fun(self: leadroom.Camera)
---@field cut fun(self: leadroom.Camera)
---@field warp fun(self: leadroom.Camera, x: number, y: number)
---@field kick fun(self: leadroom.Camera, x: number, y: number)
---@field kickRoll fun(self: leadroom.Camera, degrees: number)
---@field punch fun(self: leadroom.Camera, share: number)
---@field shake fun(self: leadroom.Camera, strength: number, seconds: number)
---@field shakeAt fun(self: leadroom.Camera, strength: number, seconds: number, x: number, y: number, radius: number)
---@field restore fun(self: leadroom.Camera, json: string)
---@field startRecording fun(self: leadroom.Camera)
---@field stopRecording fun(self: leadroom.Camera): string
---@field save fun(self: leadroom.Camera): string
---@field zone fun(self: leadroom.Camera): string?
---@field tree fun(self: leadroom.Camera): string
---@field warnings fun(self: leadroom.Camera): string
local Camera = {}
Camera.__index = Camera

---@param method string
---@return function
local function c_function(method)
    return C["leadroom_" .. method:gsub("%u", "_%0"):lower()]
end

for _, method in ipairs({
    "setAspect", "setPixelSnap", "setComfort", "addTree", "setTree", "forceTree", "interrupt",
    "setFlag", "setZones", "setBounds", "clearBounds", "cut", "warp", "kick", "kickRoll", "punch",
    "shake", "shakeAt", "restore", "startRecording", "setViewHeight", "setBodySize", "setNumber",
    "setButton", "handOver", "restart", "addCutscene", "skipCutscene", "notify",
}) do
    local call = c_function(method)
    Camera[method] = function(self, ...)
        check(call(self.handle, ...))
    end
end

for _, method in ipairs({ "stopRecording", "save", "zone", "tree", "warnings" }) do
    local call = c_function(method)
    Camera[method] = function(self)
        check(call(self.handle, lent))
        return lent[0] ~= nil and ffi.string(lent[0]) or nil
    end
end

--- LuaJIT cannot be called back from a C function that compiled code has called.
---@param call function
---@return integer
local function interpreted(call, ...)
    local status = call(...)
    return status
end
jit.off(interpreted)

--- Keeps what the library was last given from being collected.
local file_content

---@param read fun(path: string): string?
---@return ffi.cb*?
local function reader(read)
    return love and ffi.cast("LeadroomReadFile", function(_, path, length)
        file_content = read(ffi.string(path))
        length[0] = #(file_content or "")
        return ffi.cast("const uint8_t *", file_content)
    end)
end

local read_game_file = reader(love and love.filesystem.read)
local list_game_folder = reader(function(folder)
    return table.concat(love.filesystem.getDirectoryItems(folder), "\n")
end)

--- Takes all that a Tiled map says to the camera. In LÖVE, `path` is one of `love.filesystem`.
---@param path string
---@param left? number
---@param top? number
function Camera:loadMap(path, left, top)
    check(interpreted(C.leadroom_load_map, self.handle, path, left or 0, top or 0))
end

--- Plays a cutscene that was added, a file, one beside the map, or a built-in one.
---@param name string
function Camera:playCutscene(name)
    check(interpreted(C.leadroom_play_cutscene, self.handle, name))
end

--- Names a place for cutscenes. `height` is that of the view there.
---@param name string
---@param x number
---@param y number
---@param height? number
function Camera:setPlace(name, x, y, height)
    check(C.leadroom_set_place(self.handle, name, x, y, height or 0))
end

--- Moves the view to a place, holds it there, and brings it back.
---@param x number
---@param y number
---@param seconds? number 1 unless given.
---@param height? number
function Camera:lookAt(x, y, seconds, height)
    check(C.leadroom_look_at(self.handle, x, y, seconds or 1, height or 0))
end

--- Says which way the subject falls.
---@param x number
---@param y number
---@param turnsView? boolean
function Camera:setGravity(x, y, turnsView)
    check(C.leadroom_set_gravity(self.handle, x, y, turnsView or false))
end

--- Starts a shake on a channel that a zone or a tree can mute. Without a place it is felt everywhere.
---@param channel string
---@param strength number
---@param seconds number
---@param x? number
---@param y? number
---@param radius? number
function Camera:shakeOn(channel, strength, seconds, x, y, radius)
    check(C.leadroom_shake_on(self.handle, channel, strength, seconds, x or 0, y or 0, radius or 0))
end

--- Sets the ground from rows of text: `#` is solid, `=` is one-way, and `/` and `\` are slopes.
---@param rows string[]
---@param left number
---@param top number
---@param tileWidth number
---@param tileHeight number
function Camera:setTiles(rows, left, top, tileWidth, tileHeight)
    local columns, padded = 0, {}
    for _, row in ipairs(rows) do
        columns = math.max(columns, #row)
    end
    for i, row in ipairs(rows) do
        padded[i] = row .. (" "):rep(columns - #row)
    end
    local cells = table.concat(padded)
    check(C.leadroom_set_tiles(self.handle, cells, columns, #rows, left, top, tileWidth, tileHeight))
end

--- Finds the ground with `cast`, which returns nothing, or a hit's fraction and its normal's x and y.
---@param cast leadroom.CastRay?
function Camera:setRayCaster(cast)
    if self.caster then
        self.caster:free()
    end
    local function fill(hit, ...)
        local fraction, x, y = cast(...)
        if fraction then
            hit.fraction, hit.normal_x, hit.normal_y = fraction, x, y
        end
        return fraction and true or false
    end
    self.caster = cast and ffi.cast("LeadroomCastRay", function(_, x1, y1, x2, y2, hit)
        -- An error may not unwind through the library, so `update` raises it afterwards.
        local ok, result = pcall(fill, hit, x1, y1, x2, y2)
        self.failure = self.failure or not ok and result
        return ok and result
    end)
    check(C.leadroom_set_ray_caster(self.handle, self.caster, nil))
end

--- Tells a camera that foresees how the subject moves. It learns, in play, what is left out.
---@param known {runSpeed: number?, jumpHeight: number?, gravity: number?, fallSpeed: number?, footHeight: number?}
function Camera:setCharacter(known)
    check(C.leadroom_set_character(self.handle, known.runSpeed or UNKNOWN, known.jumpHeight or UNKNOWN,
        known.gravity or UNKNOWN, known.fallSpeed or UNKNOWN, known.footHeight or UNKNOWN))
end

--- Sets a property over any zone's value. `nil` undoes that.
---@param name string
---@param value number|boolean|string|nil
function Camera:setProperty(name, value)
    if type(value) == "number" then
        check(C.leadroom_set_number(self.handle, name, value))
    else
        check(C.leadroom_set_property(self.handle, name, value ~= nil and tostring(value) or nil))
    end
end

---@param name string
---@return number|boolean|string
function Camera:property(name)
    check(C.leadroom_property(self.handle, name, lent))
    local text = ffi.string(lent[0])
    if text == "true" or text == "false" then
        return text == "true"
    end
    return tonumber(text) or text
end

---@param name string
---@param targets leadroom.Target[]
function Camera:setTargets(name, targets)
    local array = ffi.new("LeadroomTarget[?]", #targets)
    for i, target in ipairs(targets) do
        array[i - 1] = { target.x, target.y, target.weight or 1, target.innerRadius or 0, target.outerRadius or 0 }
    end
    check(C.leadroom_set_targets(self.handle, name, array, #targets))
end

---@param name string
---@return boolean
function Camera:signal(name)
    local raised = ffi.new("bool[1]")
    check(C.leadroom_signal(self.handle, name, raised))
    return raised[0]
end

---@param dt number
---@param subject leadroom.Subject
---@return leadroom.View
function Camera:update(dt, subject)
    local s, view = self.subject, self.view
    s.x, s.y = subject.x, subject.y
    s.velocity_x, s.velocity_y = subject.vx or UNKNOWN, subject.vy or UNKNOWN
    s.grounded = subject.grounded == nil and -1 or subject.grounded and 1 or 0
    s.on_wall = subject.onWall and 1 or 0
    s.ground_y, s.ground_ahead_y = subject.groundY or UNKNOWN, subject.groundAheadY or UNKNOWN
    s.facing = subject.facing or UNKNOWN
    s.intent_x, s.intent_y = subject.intentX or subject.intentY and 0 or UNKNOWN, subject.intentY or 0
    s.aim_x, s.aim_y = subject.aimX or 0, subject.aimY or 0
    s.peek_x, s.peek_y = subject.peekX or 0, subject.peekY or 0
    if self.caster then
        self.failure = nil
        check(interpreted(C.leadroom_update, self.handle, dt, s, view))
        if self.failure then
            error(self.failure, 0)
        end
    else
        check(C.leadroom_update(self.handle, dt, s, view))
    end

    self.events = view.event_count > 0 and {} or NO_EVENTS
    for i = 1, view.event_count do
        local event = sized("LeadroomEvent")
        check(C.leadroom_event(self.handle, i - 1, event))
        local zone = event.zone ~= nil and ffi.string(event.zone) or nil
        local name = event.name ~= nil and ffi.string(event.name) or nil
        self.events[i] = { kind = EVENT_KINDS[tonumber(event.kind)], name = name, zone = zone }
    end
    return view
end

--- The size of the canvas that is being drawn to, or else of the window.
---@return number, number
local function screen_size()
    local canvas = love.graphics.getCanvas()
    -- A canvas that was set with a stencil or a mipmap comes inside tables.
    while type(canvas) == "table" do
        canvas = canvas[1]
    end
    if canvas then
        return canvas:getDimensions()
    end
    return love.graphics.getDimensions()
end

--- Makes LÖVE draw the world through the camera, until `detach`. It fills the present canvas or the
--- window, unless a size is given.
---@param width? number
---@param height? number
function Camera:attach(width, height)
    if not height then
        width, height = screen_size()
    end
    local view = self.view
    self.screenHeight = height
    self:setAspect(width / height)
    love.graphics.push()
    love.graphics.translate(width / 2, height / 2)
    love.graphics.rotate(-math.rad(view.roll))
    love.graphics.scale(view.height > 0 and height / view.height or 1)
    love.graphics.translate(-view.x, -view.y)
end

function Camera:detach() -- luacheck: no self
    love.graphics.pop()
end

--- Draws a cutscene's bars and fade. Call it after `detach`, with any size that `attach` was given.
---@param width? number
---@param height? number
function Camera:drawCutscene(width, height)
    if not height then
        width, height = screen_size()
    end
    local bar = height * BAR_SHARE * self.view.letterbox
    love.graphics.push("all")
    love.graphics.setColor(0, 0, 0, self.view.fade)
    love.graphics.rectangle("fill", 0, 0, width, height)
    love.graphics.setColor(0, 0, 0, 1)
    love.graphics.rectangle("fill", 0, 0, width, bar)
    love.graphics.rectangle("fill", 0, height - bar, width, bar)
    love.graphics.pop()
end

--- Draws the zones, the window and the goal. Call it before `detach`.
function Camera:drawOverlay()
    local lines, count = ffi.new("const LeadroomLine *[1]"), ffi.new("size_t[1]")
    check(C.leadroom_overlay(self.handle, lines, count))
    love.graphics.push("all")
    love.graphics.setLineWidth(2 * self.view.height / (self.screenHeight or love.graphics.getHeight()))
    for i = 0, tonumber(count[0]) - 1 do
        local line = lines[0][i]
        local red, green, blue = bit.rshift(line.color, 16), bit.rshift(line.color, 8) % 256, line.color % 256
        love.graphics.setColor(love.math.colorFromBytes(red, green, blue))
        love.graphics.line(line.from_x, line.from_y, line.to_x, line.to_y)
    end
    love.graphics.pop()
end

local leadroom = {}

--- Makes a camera for a world whose y points down.
---@param tileSize number The height of a tile, in pixels.
---@param tree? string The tree that runs outside all zones.
---@return leadroom.Camera
function leadroom.newCamera(tileSize, tree)
    local made = ffi.new("LeadroomCamera *[1]")
    check(C.leadroom_new(tileSize, false, made))
    local camera = setmetatable({
        handle = ffi.gc(made[0], C.leadroom_free),
        subject = sized("LeadroomSubject"),
        view = sized("LeadroomView"),
        events = NO_EVENTS,
    }, Camera)
    check(C.leadroom_set_file_reader(camera.handle, read_game_file, nil))
    check(C.leadroom_set_folder_reader(camera.handle, list_game_folder, nil))
    if tree then
        check(C.leadroom_set_tree(camera.handle, tree))
    end
    return camera
end

return leadroom
