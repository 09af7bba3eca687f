//! Views in 3D and cutscenes, on top of the side camera.
