use leadroom_camera::Problem;
use leadroom_measure::{CameraFile, CameraFrame, FileUnits, TargetFile, Trace, course};

const PLAIN: &str = "t,x,y,grounded,ground_y\n0,1234.5,-2,1,-2\n0.5,1235,-3.25,0,\n";

fn file(bytes: impl AsRef<[u8]>) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    file
}

fn read(bytes: impl AsRef<[u8]>) -> Result<(Trace, Vec<Problem>), Problem> {
    TargetFile::read(file(bytes).path(), FileUnits::default())
        .map(|file| (file.trace, file.warnings))
}

fn trace(bytes: impl AsRef<[u8]>) -> Trace {
    read(bytes).unwrap().0
}

#[test]
fn an_empty_floor_is_a_pit_and_a_missing_column_is_unknown() {
    let plain = trace(PLAIN);
    let [first, second] = plain.samples() else { panic!() };
    assert_eq!((first.position, first.ground_y), ([1234.5, -2.0], Some(-2.0)));
    assert_eq!((second.grounded, second.ground_y), (Some(false), Some(f64::INFINITY)));
    assert_eq!((first.velocity, first.intent_x), ([None; 2], None));
    assert_eq!(trace("t,x,y\n0,0,0").samples()[0].ground_y, None);
}

#[test]
fn files_as_engines_and_spreadsheets_write_them_all_mean_the_same() {
    let semicolons = PLAIN.replace(',', ";");
    let forms = [
        format!("\u{feff}{}", PLAIN.replace('\n', "\r\n")),
        PLAIN.replace('\n', "\r"),
        PLAIN.replace(',', "\t"),
        PLAIN.replace(',', " , "),
        PLAIN.replace(",\n", "\n"),
        PLAIN.replace(",\n", ",NaN\n"),
        PLAIN.replace('\n', ",,\n\n,,,,\n"),
        PLAIN.replace('-', "−"),
        PLAIN.replace("1234.5", "\"1,234.5\""),
        format!("Run 4: t and x and y\n\"unclosed, title\n\n# Unity 6\n{PLAIN}"),
        format!("sep=;\n{}", semicolons.replace('.', ",")),
        semicolons.replace('.', ",").replace("123", "1.23"),
        "Ground_Y,Y,note,X,GROUNDED,T\n-2,-2,\"a, b\",1234.5,True,0\n,-3.25,,1235,False,0.5".into(),
        "Time (ms),Position.X,Position.Y,isGrounded,floorY\n0,1234.5,-2,1,-2\n500,1235,-3.25,0,"
            .into(),
        "t,x,y,grounded,ground_y\n0,\"1234,5\",-2,1,-2\n\"0,5\",1235,\"-3,25\",0,".into(),
        "# t  x  y  grounded  ground_y\n0  1.2345e3  -2  1  -2\n.5  1235  -3.25  0  inf\n".into(),
    ];
    for form in forms {
        assert_eq!(read(&form), Ok((trace(PLAIN), vec![])), "{form:?}");
    }
    let utf16: Vec<u8> =
        format!("\u{feff}{PLAIN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(trace(utf16), trace(PLAIN));
}

#[test]
fn pixels_with_y_up_become_tiles_with_y_down() {
    let pixels = file("t,x,y,vx,vy,ground_y\n0,32,48,160,-80,16");
    let read = TargetFile::read(pixels.path(), FileUnits::new(1.0 / 16.0, true)).unwrap().trace;
    assert_eq!(read, trace("t,x,y,vx,vy,ground_y\n0,2,-3,10,5,-1"));
}

#[test]
fn a_broken_file_is_refused_with_its_line_and_cause() {
    for (text, line, cause) in [
        ("", None, "empty"),
        ("0,0,0\n1,1,1", Some(1), "no header"),
        ("title\nt,x\n0,0", Some(2), "no column `y`"),
        ("t,x,y,X\n0,0,0,0", Some(1), "both `x`"),
        ("t,x,y\n", Some(1), "no rows"),
        ("t,x,y\r\n0,0,0\r\n\r\n\r\n1,oops,0\r\n", Some(5), "`x` is `oops`"),
        ("t,x,y\n0,0,0\n1,0", Some(3), "`y` is empty"),
        ("t,x,y\n0,0,0\n1,NaN,0", Some(3), "`x` is `NaN`"),
        ("t,x,y\n0,0,0\n#REF!,0,0\n2,0,0", Some(3), "#REF!"),
        ("t,x,y\n0,0,0\n1,1e12,0", Some(3), "billion"),
        ("t,x,y\n0,0,0\ncrashed\n1,0,0", Some(3), "crashed"),
        ("t,x,y\n1,0,0\n0.5,0,0", Some(3), "not after"),
        ("t,x,y\n1,0,0\n1,5,0", Some(3), "not after"),
        ("t,x,y\n0,0,0\n1e9,0,0", Some(3), "10 hours"),
        ("t,x,y\n0,0,0\n0,5,1,5,0", Some(3), "5 cells"),
        ("t;x;y\n0,5;0;0\n1;2.5;0", Some(3), "`2.5`"),
        ("frame,x,y\n0,0,0", Some(1), "unknown rate"),
        ("t (frames),x,y\n0,0,0", Some(1), "`frames`"),
        ("t,x,y,grounded\n0,0,0,2", Some(2), "`grounded` is 2"),
        ("t,x,y,intent_x\n0,0,0,127", Some(2), "`intent_x` is 127"),
    ] {
        let problem = read(text).unwrap_err();
        assert!(problem.cause.contains(cause) && problem.file.is_some(), "{text:?}: {problem}");
        assert_eq!(problem.line, line, "{text:?}: {problem}");
    }
}

#[test]
fn a_doubtful_file_is_read_with_a_warning() {
    let rows = |row: fn(usize) -> String| (0..50).map(row).collect::<String>();
    for (text, hint) in [
        (format!("t,x,y\n{}", rows(|i| format!("{i},{},0\n", i * 160))), "--scale"),
        (format!("t,x,y\n{}", rows(|i| format!("{},0,0\n", i * 16))), "t (ms)"),
        (format!("t,x,y,ground_y\n{}", rows(|i| format!("{i},0,3,0\n"))), "--y-up"),
        ("t,x,y,gronded\n0,0,0,1".into(), "`grounded`"),
        (format!("t,x,y\n{}", rows(|i| format!("{i},{},0\n", i as f64 * 8.0 / 30.0))), "60 fps"),
        ("t,x,y\n0,0,0\n200,1.6,0\n400,3.2,0\n".into(), "t (ms)"),
        (format!("t,x,y\n{}", rows(|i| format!("{},{},0\n", i * 2, i as f64 * 0.016))), "t (ms)"),
        (
            format!("t (60 fps),x,y,vx\n{}", rows(|i| format!("{i},{},0,0.2\n", i as f64 * 0.2))),
            "`vx`",
        ),
        (
            format!("t (60 fps),x,y\n{}", rows(|i| format!("{i},{},0\n", (i % 30) as f64 * 0.3))),
            "`cut`",
        ),
        ("t,x,y,view_w\n0,0,0,32".into(), "a camera's"),
        ("t,x,y\n0,0,0\nEnd of log".into(), "End of log"),
    ] {
        let (_, warnings) = read(&text).unwrap();
        assert!(warnings.len() == 1 && warnings[0].to_string().contains(hint), "{warnings:?}");
    }
}

#[test]
fn a_clock_that_starts_late_is_counted_from_its_start() {
    let (late, warnings) = read("t,x,y\n1700000000,0,0\n1700000002,1,0").unwrap();
    assert_eq!((late.seconds(), warnings.len()), (2.0, 1));
}

#[test]
fn a_written_course_reads_back() {
    let course = course::generate(5, 30.0);
    let (back, warnings) = read(course.to_csv()).unwrap();
    assert_eq!((back.to_csv(), warnings), (course.to_csv(), vec![]));
}

#[test]
fn another_engines_uneven_camera_is_evened_out_on_the_targets_clock() {
    let target = trace("t,x,y\n100,0,0\n103,30,0");
    let camera = file("t;x;y;view_w;view_h\n100;1;0;32;18\n100,5;6;0;32;18\n102;21;0;32;18\n");
    let CameraFile { frames, warnings, .. } =
        CameraFile::read(camera.path(), FileUnits::default(), &target, 16.0 / 9.0).unwrap();
    let middle = CameraFrame::from_parts(1.0, [11.0, 0.0], [32.0, 18.0], [10.0, 0.0]);
    assert_eq!((frames[1], warnings), (middle, vec![]));
}

#[test]
fn a_mangled_file_never_panics_and_never_gives_a_nan() {
    let mut rng = fastrand::Rng::with_seed(11);
    let pieces =
        [",", ";", "\n", "\r", "\"", ".", "-", "e99", "é", "#", " ", "inf", "\0", "(", "t"];
    let mut accepted = 0;
    for _ in 0..1500 {
        let mut parts: Vec<&str> = PLAIN.split("").collect();
        for _ in 0..rng.u8(1..4) {
            let at = rng.usize(..parts.len());
            parts[at] = if rng.bool() { "" } else { pieces[rng.usize(..pieces.len())] };
        }
        if let Ok((trace, _)) = read(parts.concat()) {
            accepted += 1;
            assert!(
                trace.samples().iter().all(|s| (s.t + s.position[0] + s.position[1]).is_finite())
            );
        }
    }
    assert!((100..1400).contains(&accepted));
}

#[test]
fn a_sound_file_gets_no_warning() {
    let rows = |row: fn(usize) -> String| (0..50).map(row).collect::<String>();
    for text in [
        "t,x,y\n0,5,7\n2,5,7".to_owned(),
        format!("t,x,y\n{}", rows(|i| format!("{i},{},0\n", i * 8))),
        format!("t (s),x,y\n{}", rows(|i| format!("{},{i},0\n", i * 5))),
        "t,target_x,target_y,view_w\n0,0,0,32".to_owned(),
    ] {
        assert_eq!(read(&text).unwrap().1, [], "{text}");
    }
}

#[test]
fn frame_numbers_are_read_at_the_rate_that_the_header_gives() {
    for header in ["t (30 fps)", "Frame (30 Hz)", "tick [30.0fps]"] {
        assert_eq!(trace(format!("{header},x,y\n0,0,0\n60,16,0")).seconds(), 2.0);
    }
}

#[test]
fn beside_a_cameras_columns_the_targets_own_are_read() {
    let both = "t,x,y,view_w,target_x,target_y,target_vx\n0,1,2,32,3,4,5";
    assert_eq!(read(both), Ok((trace("t,x,y,vx\n0,3,4,5"), vec![])));
    assert_eq!(trace("t,x,y,target_x,target_y\n0,1,2,3,4").samples()[0].position, [1.0, 2.0]);
}
