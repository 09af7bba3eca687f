//! The traits that each type had. Losing one is a compile error here.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use leadroom::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

macro_rules! all {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn has<T: $($bounds)+>() {}
            $(has::<$type>();)+
        };
    };
}

all!(Camera, Comfort, Controls, Director, Easing, FirstPerson, Fly, FlyStart, OpenSpace, Orbit, Place,
    RailRide, Rigs, Subject, Tree, Trees, Units, View, ViewKind: Default);
all!(Camera, CameraState, Cutscene, Director, DirectorEvent, DirectorState, Error, FirstPerson, Fly,
    Orbit, Problem, Property, Rail, RailRide, Rigs, Shape, Tree, Trees, Value, Zone:
    Clone + Debug + Send + Sync + Unpin + 'static);
all!(Comfort, Controls, Easing, Event, FlyStart, OpenSpace, Place, Rect, Ring, Severity, Shake, Subject,
    Target, Units, View, ViewKind: Copy + Debug + Send + Sync + Unpin + 'static);
all!(CameraState, Comfort, Controls, FirstPerson, Fly, FlyStart, Orbit, Place, Property, Rail, RailRide,
    Rect, Rigs, Ring, Shake, Shape, Subject, Target, Tree, Units, Value, View, Zone: PartialEq);
all!(DirectorEvent, Easing, Error, Event, Problem, Severity, ViewKind: Eq);
all!(ViewKind: Hash);
all!(CameraState, Comfort, Controls, DirectorEvent, DirectorState, Easing, FirstPerson, Fly, FlyStart,
    Orbit, Place, RailRide, Rect, Rigs, Ring, Subject, Target, Units, Value, View, ViewKind:
    Serialize + DeserializeOwned);
all!(Problem, Severity: Serialize);
all!(Error, Problem, Value: Display);
all!(Leaf<'static, 'static>: Unpin);
