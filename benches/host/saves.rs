//! The stores' own work, on memories that answer at once. They have no peer.

use std::hint::black_box;

use hal_adapters::mock::{MockEeprom, MockFlash};
use hal_adapters::save::{EepromStore, FlashStore, Format, Store};

use crate::suite::Suite;

const FORMAT: Format = Format {
    game: 200,
    version: 1,
};
/// Enough to go round each region, erases included.
const SAVES: u8 = 64;

pub fn run(suite: &mut Suite) {
    let eeprom = MockEeprom::<2048>::new;
    time::<16, _>(
        suite,
        "EEPROM",
        EepromStore::<32>::new(FORMAT, 0, 8),
        eeprom(),
    );
    time::<160, _>(
        suite,
        "EEPROM",
        EepromStore::<176>::new(FORMAT, 0, 8),
        eeprom(),
    );
    let flash = MockFlash::<2048, 4, 1024>::new();
    time::<16, _>(
        suite,
        "flash",
        FlashStore::<32>::new(FORMAT, 0..2048),
        flash,
    );
}

fn time<const BYTES: usize, M>(
    suite: &mut Suite,
    kind: &str,
    mut store: impl Store<M>,
    mut memory: M,
) {
    suite.row(&format!("save to {kind}, {BYTES} bytes"), None);
    // An unchanged byte is not written again, so every save changes them all.
    let mut value = 0_u8;
    suite.time("hal-adapters", || {
        for _ in 0..SAVES {
            value = value.wrapping_add(1);
            store.save(&mut memory, &[value; BYTES]).unwrap();
            store.flush(&mut memory).unwrap();
        }
        SAVES.into()
    });
    suite.row(&format!("load from {kind}, {BYTES} bytes"), None);
    suite.time("hal-adapters", || {
        let mut record = [0; BYTES];
        store.load(black_box(&mut memory), &mut record).unwrap();
        assert_eq!(record, [value; BYTES]);
        1
    });
}
