use leadroom_game::{Input, Script};

fn inputs(text: &str) -> Vec<Input> {
    Script::parse("run.txt", text).unwrap().inputs().collect()
}

fn error(text: &str) -> String {
    Script::parse("run.txt", text).err().unwrap().to_string()
}

#[test]
fn each_line_holds_its_buttons_for_its_time() {
    let inputs = inputs("1.0   # stand\n\n2.5 right\n0.3 right jump peek-up use");
    assert_eq!(inputs.len(), 456);
    assert_eq!(inputs[119], Input::default());
    assert_eq!(inputs[120], Input { stick: [1.0, 0.0], ..Input::default() });
    assert_eq!(inputs[420], Input { peek: [0.0, -1.0], jump: true, interact: true, ..inputs[120] });
}

#[test]
fn odd_lengths_do_not_add_up_to_drift_and_no_tap_is_lost() {
    assert_eq!(inputs(&"0.013 left\n".repeat(1000)).len(), 1560);
    assert!(inputs("1\n0.0001 jump\n1")[120].jump);
}

#[test]
fn scripts_are_read_as_people_type_and_save_them() {
    let plain = inputs("0.5 right jump\n1 peek-left");
    for text in [
        "\u{feff}0.5 right jump\r\n1 peek-left\r\n",
        "0.5 right jump\r1 peek-left\r",
        "  .5\tRIGHT\u{a0}Jump#go\n1.0 PeekLeft",
        "0,5 right, jump right\n0 fire\n1s peek_left left right",
    ] {
        assert_eq!(inputs(text), plain, "{text:?}");
    }
}

#[test]
fn sticks_take_fractions_and_the_mouse_is_spread_over_its_line() {
    let input = inputs("0.5 stick=0.25,0 look-right mouse=600,-60")[7];
    assert_eq!((input.stick, input.look, input.mouse), ([0.25, 0.0], [1.0, 0.0], [10.0, -1.0]));
}

#[test]
fn every_slip_is_given_with_its_line() {
    let said = error("1 rigth\nright 2\n-1\nNaN\n1 stick=3,0\n1e9");
    for words in [
        "run.txt, line 1: there is no button `rigth`; did you mean `right`?",
        "line 2: `right` is not a number of seconds",
        "line 3: `-1`",
        "line 4: `NaN`",
        "line 5: `stick` is `3,0`",
        "line 6: this goes past the limit of 24 hours",
    ] {
        assert!(said.contains(words), "{said}");
    }
    assert!(error("# later\n").contains("empty") && inputs("0").is_empty());
    assert!(error(&"\n".repeat(Script::MOST_LINES + 1)).contains("limit of 1000000 lines"));
}

#[test]
fn no_text_makes_the_reader_panic() {
    let pieces = [
        "leadroom recording 1\n",
        "1",
        "0.5",
        " ",
        "\n",
        "\r",
        "rewind ",
        "setup ",
        "conditions ",
        "{}",
        "=",
        ",",
        "mouse",
        "left",
        "é",
        "e308",
        "-",
        "#",
        "99999999999",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let mut read = 0;
    for _ in 0..5000 {
        let text: String =
            (0..random.usize(..12)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        if let Ok(script) = Script::parse("fuzz", &text) {
            assert!((0.0..=Script::LONGEST).contains(&script.seconds()));
            read += 1;
        }
    }
    assert!(read > 100);
}
