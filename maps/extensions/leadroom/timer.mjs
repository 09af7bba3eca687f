// Tiled's scripts have no `setTimeout`, but can make a QML timer.

/**
 * Calls `tick` again and again, until the timer is stopped.
 * @param {number} interval
 * @param {() => void} tick
 * @returns {{ stop: () => void }}
 */
export function everyFewMilliseconds(interval, tick) {
  const source = `import QtQml 2.0; Timer { interval: ${interval}; repeat: true; running: true }`;
  // @ts-expect-error: the declarations leave this function of Qt out.
  const timer = Qt.createQmlObject(source, tiled);
  let isRunning = true;
  timer.triggered.connect(() => isRunning && tick());
  return {
    stop() {
      if (isRunning) timer.destroy();
      isRunning = false;
    },
  };
}
