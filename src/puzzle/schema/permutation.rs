//! Numbers the orders of up to 12 tiles from 0, as a dictionary would list them.

/// Sixteen numbers of four bits each: 0, 1, 2 and so on, from the lowest bits.
const ALL_TILES: u64 = 0xFEDC_BA98_7654_3210;
const FACTORIALS: [u32; 12] = [1, 1, 2, 6, 24, 120, 720, 5040, 40_320, 362_880, 3_628_800, 39_916_800];

/// `tiles` must hold each of 0 to one less than their number, once.
#[inline(always)]
pub(crate) fn rank(tiles: impl ExactSizeIterator<Item = u8>) -> u32 {
    let count = tiles.len();
    // Four bits for each tile: how many smaller ones are still to come.
    let mut smaller = ALL_TILES;
    let mut rank = 0;
    for (place, tile) in tiles.enumerate() {
        rank += (smaller >> (4 * tile) & 0xF) as u32 * FACTORIALS[count - 1 - place];
        // Every greater tile has one smaller tile less to come.
        smaller -= 0x1111_1111_1111_1110 << (4 * tile);
    }
    rank
}

/// Fills `tiles` with the order that has this `rank`.
#[inline(always)]
pub(crate) fn unrank(rank: u32, tiles: &mut [u8]) {
    let mut unused = ALL_TILES;
    for place in 0..tiles.len() {
        // How many orders share each choice of tile for this place.
        let orders = FACTORIALS[tiles.len() - 1 - place];
        let shift = 4 * (rank / orders % (tiles.len() - place) as u32);
        tiles[place] = (unused >> shift & 0xF) as u8;
        // Takes the tile out of `unused`, by moving those above it down four bits.
        unused ^= (unused ^ unused >> 4) & u64::MAX << shift;
    }
}

#[test]
fn the_orders_are_numbered_as_a_dictionary_lists_them() {
    use itertools::Itertools as _;
    for (number, order) in (0..).zip((0..7).permutations(7)) {
        let mut tiles = [0; 7];
        unrank(number, &mut tiles);
        assert_eq!(rank(order.iter().copied()), number);
        assert_eq!(tiles[..], order[..]);
    }
    assert_eq!(rank((0..12).rev()), 479_001_599);
}
