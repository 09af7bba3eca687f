---@param settings table
function love.conf(settings)
    settings.window.title = "leadroom in LÖVE"
    settings.window.width, settings.window.height, settings.window.resizable = 960, 540, true
    settings.modules.audio = false
end
