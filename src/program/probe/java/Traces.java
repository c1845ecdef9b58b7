package bfscope;

import java.util.Arrays;

/** Tells the learner's part of a stack trace from the probe's. */
final class Traces {
    private Traces() {}

    /** The innermost line in the file of this name, or 0. */
    static int lineIn(String fileName, StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if (isLearners(frame) && fileName.equals(frame.getFileName()) && frame.getLineNumber() > 0) {
                return frame.getLineNumber();
            }
        }
        return 0;
    }

    /** The trace as the plain program would have it. */
    static StackTraceElement[] withoutProbe(StackTraceElement[] frames) {
        int end = frames.length;
        while (end > 0 && !isLearners(frames[end - 1])) {
            end--;
        }
        return Arrays.stream(frames, 0, end).filter(frame -> !isProbes(frame)).toArray(StackTraceElement[]::new);
    }

    /** A NullPointerException quotes the patched code. */
    static String withoutProbe(String message) {
        return message.replaceAll("bfscope\\.\\w+\\.\\w+\\([^)]*\\)", "...");
    }

    private static boolean isLearners(StackTraceElement frame) {
        return frame.getModuleName() == null && !isProbes(frame);
    }

    private static boolean isProbes(StackTraceElement frame) {
        return frame.getClassName().startsWith("bfscope.");
    }
}
