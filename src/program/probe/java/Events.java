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

    private static final int WRITTEN_AT_ONCE = 10_000;
    private static final int BLOCK = 1 << 16;
    /** About 64 MiB. A longer look is dropped, since its memory counts against the program's limit. */
    private static final int MAX_PIECES = 340;
    private static final int MAX_TEXT = 100;
    private static final int MAX_WORD = 500;
    private static final String HEX = "0123456789ABCDEF";

    /** False once the budget is spent, or the file has failed. */
    boolean open;
    private boolean finished;
    private OutputStream file = OutputStream.nullOutputStream();
    private long budget;
    private long records;
    private final byte[] buffer = new byte[4 * BLOCK];
    private int length;
    /** Where the last whole record ends. A stack overflow can leave half a record after it. */
    private int whole;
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
        length = whole;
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
        for (int left = first, right = length - 1; left < right; left++, right--) {
            byte digit = buffer[left];
            buffer[left] = buffer[right];
            buffer[right] = digit;
        }
        return put(' ');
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
            if (b == '%' || b == 127 || (0 <= b && b <= ' ')) {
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
        if (records <= WRITTEN_AT_ONCE || whole >= BLOCK || finished) {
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
        whole = length;
    }

    /** A look may have any length, so it calls this before each item or cell. */
    void makeRoom() {
        if (length > 3 * BLOCK) {
            if (pieces.size() == MAX_PIECES) {
                throw new IllegalStateException("The look is too long");
            }
            pieces.add(Arrays.copyOfRange(buffer, whole, length));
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
        if (whole >= BLOCK) {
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
        write(buffer, whole);
        whole = 0;
    }

    private void write(byte[] bytes, int count) {
        try {
            file.write(bytes, 0, count);
        } catch (IOException diskFull) {
            giveUp();
        }
    }
}
