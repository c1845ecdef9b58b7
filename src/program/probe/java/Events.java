package bfscope;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The file of events. Records are put together byte by byte, because there may be millions. */
final class Events {
    /** Also the lock that guards all of the probe's state. */
    static final Events EVENTS = new Events();

    /** So many records are not held back, so a small run loses none however it ends. */
    private static final int WRITTEN_AT_ONCE = 10_000;
    /** Later records are written this many bytes at a time, since a system call for each would be slow. */
    private static final int BLOCK = 1 << 16;
    /** A long look leaves the buffer in pieces of this size. One more block is room for the item being written. */
    private static final int PIECE = 3 * BLOCK;
    /** About 64 MiB. A longer look is dropped, since its memory counts against the program's limit. */
    private static final int MAX_PIECES = 340;
    /** docs/probes.md sets this limit, for every language. */
    private static final int MAX_TEXT = 100;
    /** Names, labels and messages are cut too, so that a record always fits the buffer. */
    private static final int MAX_WORD = 500;
    /** The one control character of ASCII that comes after the space. */
    private static final byte DELETE = 127;
    private static final String HEX = "0123456789ABCDEF";

    /** False once the budget is spent, or the file has failed. */
    boolean open;
    private boolean finished;
    private OutputStream file = OutputStream.nullOutputStream();
    private long budget;
    private long records;
    private final byte[] buffer = new byte[PIECE + BLOCK];
    private int length;
    /** Where the last whole record ends. A stack overflow can leave half a record after it. */
    private int wholeLength;
    /** The start of a look that outgrew the buffer. It waits here, so that the file never gets half of one. */
    private final List<byte[]> pieces = new ArrayList<>();

    private Events() {}

    void open(String path, String limit) {
        budget = limit == null ? Long.MAX_VALUE : Long.parseLong(limit);
        open = true;
        try {
            if (path != null) {
                file = new FileOutputStream(path, true);
            }
        } catch (IOException diskFull) {
            giveUp();
        }
    }

    /** Nothing more is written, not even the last record, so that bfscope can tell that some are missing. */
    private void giveUp() {
        open = false;
        file = OutputStream.nullOutputStream();
    }

    Events begin() {
        length = wholeLength;
        return this;
    }

    Events begin(String kind) {
        return begin().word(kind);
    }

    /** Nearly every number is a small one, and those are much quicker to write with no loop. */
    Events number(long value) {
        if (value < 0 || value >= 10_000) {
            return anyNumber(value);
        }
        int small = (int) value;
        int at = length;
        if (small >= 1000) {
            buffer[at++] = (byte) ('0' + small / 1000);
        }
        if (small >= 100) {
            buffer[at++] = (byte) ('0' + small / 100 % 10);
        }
        if (small >= 10) {
            buffer[at++] = (byte) ('0' + small / 10 % 10);
        }
        buffer[at++] = (byte) ('0' + small % 10);
        buffer[at++] = ' ';
        length = at;
        return this;
    }

    private Events anyNumber(long value) {
        if (value < 0) {
            put('-');
        }
        int first = length;
        do {
            put('0' + (int) Math.abs(value % 10));
            value /= 10;
        } while (value != 0);
        // The digits came out backwards.
        reverse(first, length - 1);
        return put(' ');
    }

    private void reverse(int left, int right) {
        while (left < right) {
            byte digit = buffer[left];
            buffer[left++] = buffer[right];
            buffer[right--] = digit;
        }
    }

    Events text(String text) {
        return put('\'').escape(text, MAX_TEXT);
    }

    Events word(String word) {
        return escape(word, MAX_WORD);
    }

    Events symbol(char symbol) {
        return put(symbol).put(' ');
    }

    Events repeat(long times) {
        return put('*').number(times);
    }

    private Events escape(String text, int limit) {
        for (byte b : text.substring(0, Math.min(text.length(), limit)).getBytes(StandardCharsets.UTF_8)) {
            if (b == '%' || b == DELETE || (0 <= b && b <= ' ')) {
                put('%').put(HEX.charAt(b / 16)).put(HEX.charAt(b % 16));
            } else {
                put(b);
            }
        }
        return put(' ');
    }

    private Events put(int b) {
        buffer[length++] = (byte) b;
        return this;
    }

    /** Ends a record that counts against the budget. */
    void end() {
        if (!open) {
            return;
        }
        if (++records > budget) {
            open = false;
            begin("full");
        }
        endLine();
        if (records <= WRITTEN_AT_ONCE || wholeLength >= BLOCK || finished) {
            flush();
        }
    }

    /** Ends a record that is worth telling even when the budget is spent. */
    void endAnyway() {
        endLine();
        flush();
    }

    private void endLine() {
        buffer[length - 1] = '\n';
        wholeLength = length;
    }

    /** A look may have any length, so it calls this before each item or cell. */
    void makeRoom() {
        if (length > PIECE) {
            if (pieces.size() == MAX_PIECES) {
                throw new IllegalStateException("The look is too long");
            }
            pieces.add(Arrays.copyOfRange(buffer, wholeLength, length));
            flush();
            length = 0;
        }
    }

    /** Looks are not saved, so they take nothing from the budget. */
    void endLook() {
        for (byte[] piece : pieces) {
            write(piece, piece.length);
        }
        pieces.clear();
        endLine();
        if (wholeLength >= BLOCK) {
            flush();
        }
    }

    void dropLook() {
        pieces.clear();
    }

    /** The program's own shutdown hooks may still report after this. */
    void finish() {
        finished = true;
        begin("end").endAnyway();
    }

    synchronized void flush() {
        write(buffer, wholeLength);
        wholeLength = 0;
    }

    private void write(byte[] bytes, int count) {
        try {
            file.write(bytes, 0, count);
        } catch (IOException diskFull) {
            giveUp();
        }
    }
}
