std = "luajit+love"
-- luacheck's list of LÖVE's functions is older than version 11.3.
read_globals = { "love.math.colorFromBytes" }
files["tests"] = { globals = { "love.keyboard.isDown" } }
