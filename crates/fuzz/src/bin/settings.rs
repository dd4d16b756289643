//! A settings file.
#![no_main]

use rowpuzzle_check::Settings;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(settings) = Settings::parse(text) {
        let shares: f64 = settings.exercises().iter().map(|one| one.points).sum();
        assert!((shares - settings.points).abs() < 0.01);
    }
});
