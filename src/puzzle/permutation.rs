//! Numbers the orders of up to 12 tiles from 0, as a dictionary would list them.

/// Sixteen numbers of four bits each: 0, 1, 2 and so on, from the lowest bits.
const ALL_TILES: u64 = 0xFEDC_BA98_7654_3210;

/// `tiles` must hold each of 0 to `tiles.len() - 1` once.
#[inline(always)]
pub(super) fn rank(tiles: &[u8]) -> u32 {
    // For each tile, how many smaller ones are still to come.
    let (mut smaller, mut rank) = (ALL_TILES, 0);
    for (place, &tile) in tiles.iter().enumerate() {
        rank = rank * (tiles.len() - place) as u32 + (smaller >> (4 * tile) & 0xF) as u32;
        smaller -= 0x1111_1111_1111_1110 << (4 * tile);
    }
    rank
}

/// Fills `tiles` with the order that has this `rank`.
#[inline(always)]
pub(super) fn unrank(mut rank: u32, tiles: &mut [u8]) {
    for (choices, place) in (1..).zip(tiles.iter_mut().rev()) {
        (*place, rank) = ((rank % choices) as u8, rank / choices);
    }
    let mut unused = ALL_TILES;
    for place in tiles {
        let (shift, below) = (4 * *place, (1 << (4 * *place)) - 1);
        *place = (unused >> shift & 0xF) as u8;
        unused = (unused & below) | (unused >> 4 & !below);
    }
}

#[test]
fn the_orders_are_numbered_as_a_dictionary_lists_them() {
    use itertools::Itertools as _;
    for (number, order) in (0..).zip((0..7).permutations(7)) {
        let mut tiles = [0; 7];
        unrank(number, &mut tiles);
        assert_eq!((rank(&order), &tiles[..]), (number, &order[..]));
    }
    assert_eq!(rank(&[11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]), 479_001_599);
}
