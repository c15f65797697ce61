use super::*;

/// Parses `text` after three lines that make each bar last one second.
fn parse(text: &str) -> Result<Score> {
    let mut library = Library::default();
    library.add("band.toml", "[[saw]]\nsource = 'saw'\nrelease = 0.1")?;
    let text = format!("tempo 60\nbeats 1\npart lead saw gate=1\n{text}");
    Score::parse("tune.score", &text, &library, None)
}

fn notes(text: &str) -> Vec<Note> {
    parse(text).unwrap().parts.remove(0).notes
}

fn note(start: f64, held: f64, pitch: &str, velocity: f64) -> Note {
    let (start, held, pitch) = (Seconds(start), Seconds(held), pitch.parse().unwrap());
    Note {
        start,
        held,
        pitch,
        velocity: Fraction(velocity),
    }
}

fn assert_pitches(text: &str, expected: &str) {
    let pitches: Vec<_> = notes(text).iter().map(|note| note.pitch).collect();
    let expected: Vec<Pitch> = expected
        .split(' ')
        .map(|name| name.parse().unwrap())
        .collect();
    assert_eq!(pitches, expected);
}

#[test]
fn steps_share_a_bar_and_holds_cross_bar_lines() {
    let expected = [
        note(0.0, 0.25, "c4", 1.0),
        note(0.5, 1.0, "gb4", 0.8),
        note(1.5, 0.5, "a4", 0.55),
    ];
    assert_eq!(notes("lead c4! . f#4 - | - a4?  # a comment"), expected);
}

#[test]
fn drum_steps_need_no_spaces() {
    assert_eq!(
        notes("lead X.o-"),
        [note(0.0, 0.25, "c4", 1.0), note(0.5, 0.5, "c4", 0.55)]
    );
}

#[test]
fn swing_delays_the_second_half_of_a_beat() {
    assert_eq!(notes("swing 0.75\nlead xx")[1], note(0.75, 0.25, "c4", 0.8));
}

#[test]
fn a_short_pattern_repeats_and_follows_the_chords() {
    let text = "chord C c3 e3\nchord G g2 b2\nchords C | C G\nlead 1 21'";
    assert_pitches(text, "c3 e3 c4 c3 b2 g3");
}

#[test]
fn a_section_inherits_what_it_does_not_rewrite() {
    let text = "section a\nlead c4 | %\nlead e4+g4\n\
                section b like a\ntranspose 2\n\
                section c like b\nlead f4 x";
    assert_pitches(text, "c4 c4 e4 g4 d4 d4 f#4 a4 g4 c4");
}

#[test]
fn mistakes_name_the_file_line_and_cause() {
    for (text, expected) in [
        ("lead c4 h4", "4: `h4` is not a note"),
        ("lead c4 | | c4", "4: a bar is empty"),
        ("lead %", "4: `%` has no bar before it"),
        ("\nlaed c4", "5: `laed` is neither a keyword nor a part"),
        ("tempo 0", "4: 0 is not between 20 and 1000"),
        ("part b tuba", "4: there is no patch called `tuba`"),
        ("part b saw pan=left", "4: `left` is not a number"),
        ("part b saw stem=../b", "4: a stem is named with letters"),
        ("part lead saw", "4: `lead` is defined twice"),
        ("section b like a", "4: there is no section called `a`"),
        ("chords C", "4: there is no chord `C`"),
        ("lead 1", "4: digits pick from a chord"),
        (
            "chord C c3\nchords C\nlead 2",
            "6: the chord in bar 1 has no note 2",
        ),
        (
            "part b saw\nb x | x | x\nlead x | x",
            "6: 2 bars cannot repeat to fill a section of 3",
        ),
        ("lead .", "1: there are no notes"),
    ] {
        let message = parse(text).unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("tune.score:{expected}")),
            "{message}"
        );
    }
}
