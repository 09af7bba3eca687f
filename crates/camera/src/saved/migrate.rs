//! Turns the states of earlier releases into today's: version 1 into 2, and 2 into 3.
//!
//! It works on their JSON form, in which a field that is no longer read can simply stay.

use serde::Deserialize;
use serde_json::{Error, Value as Json, json};

use crate::camera::Snapshot;

fn each(list: &Json, change: impl FnMut(&Json) -> Json) -> Json {
    list.as_array().into_iter().flatten().map(change).collect()
}

fn unless_null(value: &Json, change: impl FnOnce(&Json) -> Json) -> Json {
    if value.is_null() { Json::Null } else { change(value) }
}

/// `object` with the fields of `more` added or replaced.
fn with(object: &Json, more: Json) -> Json {
    let fields = [object, &more].into_iter().filter_map(Json::as_object).flatten();
    fields.map(|(name, value)| (name.clone(), value.clone())).collect()
}

pub(super) fn to_second(old: Json) -> Json {
    let hex =
        |number: &Json| unless_null(number, |n| format!("{:x}", n.as_u64().unwrap_or(0)).into());
    let id = |id: &Json| {
        unless_null(id, |id| {
            with(id, json!({ "fingerprint": hex(&id["fingerprint"]), "files": [] }))
        })
    };
    let running = each(&old["layers"], |layer| {
        let state = &layer[2];
        let output = with(&state["wish"], json!({ "smoothing": state["wish"]["ease"] }));
        let bounds = with(&state["fence"], json!({ "loose": false }));
        let state = with(state, json!({ "output": output, "bounds": bounds, "paused": false }));
        with(&layer[1], json!({ "tree": id(&layer[0]), "overrides": [], "state": state }))
    });
    let newest = old["layers"].as_array().and_then(|layers| layers.last()).unwrap_or(&Json::Null);
    let signals = newest[2]["wish"]["signals"].as_array().into_iter().flatten();
    let member =
        |target: &Json| json!({ "target": target, "listed": true, "counts": true, "presence": 1 });
    let effect =
        |effect: &Json| with(effect, json!({ "noise": hex(&effect["noise"]), "muted": 0 }));
    let (motion, picker) = (&old["motion"], &old["picker"]);
    let crossing = unless_null(&picker["crossing"], |c| with(c, json!({ "is_hop": false })));
    let fields = json!({
        "motion": with(motion, json!({
            "pose": motion["body"], "subject": motion["senses"], "frozen_for": 0, "in_passage": false,
        })),
        "axes": { "gravity": "Down", "turns_view": false },
        "running": running,
        "picker": with(picker, json!({ "crossing": crossing })),
        "facts": {
            "flags": each(&old["facts"]["flags"], |flag| json!([hex(&flag[0]), flag[1]])),
            "groups": each(&old["facts"]["groups"], |group| {
                json!([hex(&group[0]), { "members": each(&group[1], member) }])
            }),
            "buttons": [],
            "numbers": [],
        },
        "effects": {
            "running": each(&old["effects"]["running"], effect),
            "shakes": hex(&old["effects"]["shakes"]),
        },
        "signals": signals.filter(|&name| name != 0).map(hex).collect::<Json>(),
        "forced": id(&old["forced"]),
        "interrupting": id(&old["interrupting"]),
    });
    with(&old, fields)
}

pub(super) fn to_third(old: &Json) -> Result<Snapshot, Error> {
    let (motion, effects) = (&old["motion"], &old["effects"]);
    let channel = |fade: &Json, index: usize| {
        unless_null(fade, |f| {
            with(f, json!({ "gap": f["gap"][index], "speed": f["speed"][index] }))
        })
    };
    let count = |hex: &Json| json!(hex.as_str().and_then(|hex| u32::from_str_radix(hex, 16).ok()));
    let restart = match &motion["restart"] {
        Json::Null => unless_null(&motion["hand_over"], |seconds| json!({ "HandOver": seconds })),
        restart => restart.clone(),
    };
    let slide = unless_null(&motion["slide"], |slide| {
        let fades: Json = (0..6).map(|index| channel(&slide["fade"], index)).collect();
        let is_hand_over =
            slide["into_room"] == false && slide["keeps_subject"] == json!([false, false]);
        json!({ "fades": fades, "keeps_subject": !is_hand_over && motion["frozen_for"] == 0.0 })
    });
    let modifier = |active: &Json| with(active, json!({ "fade": channel(&active["fade"], 0) }));
    let effect = |effect: &Json| with(effect, json!({ "noise": count(&effect["noise"]) }));
    let zone = motion["change"].get("Zone").unwrap_or(&old["picker"]["active"]);
    let fields = json!({
        "clock": with(motion, json!({ "restart": restart })),
        "senses": senses(old),
        "chooser": with(motion, json!({
            "picker": old["picker"],
            "modifiers": { "active": each(&old["modifiers"]["active"], modifier) },
        })),
        "running": each(&old["running"], |tree| running_tree(tree, zone, &old["foresight"]["trend"]["base"])),
        "motion": { "pose": motion["pose"]["axes"], "slide": slide },
        "dressing": with(motion, json!({
            "peek": motion["pose"]["peek"],
            "effects": { "running": each(&effects["running"], effect), "shakes": count(&effects["shakes"]) },
            "roll": channel(&motion["roll"], 0),
        })),
        "wanted_axes": old["axes"],
        "bounds": motion["bounds"],
    });
    let mut snapshot = Snapshot::deserialize(&with(old, fields))?;
    // The pose was stored without what was left of a slide.
    let motion = &mut snapshot.motion;
    motion.pose = motion.slide.map_or(motion.pose, |slide| slide.offset(motion.pose, 1.0));
    Ok(snapshot)
}

fn senses(old: &Json) -> Json {
    let (motion, foresight) = (&old["motion"], &old["foresight"]);
    let (subject, trend) = (&motion["subject"], &foresight["trend"]);
    let mut senses = json!({
        "subject": with(subject, json!({ "footing": subject })),
        "last": motion["last"],
        "facts": old["facts"],
        "foresight": {},
    });
    if !foresight.is_null() {
        let footing = json!({
            "supported": trend["supported"],
            "jumping": motion["jump"]["is_jumping"],
            "steady_for": trend["steady_for"],
            "steady_speed": subject["velocity"][1],
        });
        let slope = with(
            &trend["runs"][1],
            json!({
                "latest": trend["vertical_speeds"][0],
                "pace": trend["pace"][1],
                "supported_for": trend["supported_for"],
            }),
        );
        senses["subject"]["footing"] = with(subject, footing);
        senses["foresight"] = with(foresight, json!({ "slope": slope }));
        senses["estimators"] = old["estimators"].clone();
    }
    senses
}

fn running_tree(old: &Json, zone: &Json, floor: &Json) -> Json {
    let (state, memory) = (&old["state"], &old["state"]["memory"]);
    // `one_way` and `rooms` kept their place on one axis as the first of their numbers.
    let slot = |numbers: &Json| {
        let place = (numbers[1] == 0.0).then(|| json!([numbers[0], numbers[0]]));
        json!({ "numbers": numbers, "place": place })
    };
    let mut memory = with(memory, json!({ "slots": each(&memory["slots"], slot) }));
    if old["tree"]["name"] == "foresight" && !floor.is_null() {
        // Its anchor was the view's middle, and is now the floor that `Height` is measured from.
        memory["anchor"] = json!([memory["anchor"][0], floor]);
    }
    let fields = json!({
        "zone": zone,
        "memory": memory,
        "limits": state,
    });
    with(old, json!({ "state": with(state, fields) }))
}
