package bfscope;

import static bfscope.Events.EVENTS;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Runs the program that Build compiled, stops it when asked, and tells how it ended. */
final class Runner {
    /** Often enough that a stop feels prompt. */
    private static final long POLL_NANOSECONDS = 40_000_000;
    /** Enough to get from inside the JDK to the learner's code. A whole stack may have millions. */
    private static final int FRAMES_SEARCHED = 200;
    /** The exit code of a process that was asked to end. */
    private static final int STOPPED = 143;

    /** The name of the watched file, as stack frames have it. */
    private static String fileName;
    /** Let go of after a crash, so that there is room to report even a full heap. */
    private static byte[] reserve = new byte[4 << 20];

    /** The line of the program's exit, and that of the last return that passed a pop by; or 0. */
    static int exitLine;
    static int returnLine;

    private Runner() {}

    static void run(String[] args) throws Throwable {
        Path folder = Path.of(System.getProperty("java.class.path"));
        // Build wrote the main class, the file's name, and then the sites or a word about the whole program.
        List<String> lines = Files.readAllLines(folder.resolve("sites.txt"));
        String mainClass = lines.get(0);
        fileName = new File(lines.get(1)).getName();

        EVENTS.open(System.getenv("BFSCOPE_EVENTS"), System.getenv("BFSCOPE_BUDGET"));
        readSites(lines.subList(2, lines.size()));
        if (!lines.contains("unwatched")) {
            Printed.start();
        }
        loadProbe();
        watchEveryEnding();

        URL[] program = {folder.resolve("program.jar").toUri().toURL()};
        callMain(new URLClassLoader(program).loadClass(mainClass), args);
    }

    private static void readSites(List<String> lines) {
        for (String line : lines) {
            if (line.equals("unwatched")) {
                EVENTS.begin("unwatched").endAnyway();
            } else if (line.equals("synchronized")) {
                Looks.avoidsLocks = true;
            } else {
                Probe.SITES.add(Site.parse(line));
            }
        }
    }

    /** A class whose first use comes with the stack or the heap full would be broken from then on. */
    private static void loadProbe() throws ClassNotFoundException {
        for (Class<?> type : List.of(Cells.class, Containers.class, Item.class, Known.class, Looks.class,
                Looks.Kind.class, Report.class, Subscripts.class, Traces.class)) {
            Class.forName(type.getName());
        }
    }

    private static void watchEveryEnding() {
        // In the JVM's own group, so that the program does not count it among its threads.
        ThreadGroup system = Thread.currentThread().getThreadGroup().getParent();
        Thread poller = new Thread(system, Runner::stopWhenAsked, "bfscope");
        poller.setDaemon(true);
        poller.start();
        Runtime.getRuntime().addShutdownHook(new Thread(Runner::finish, "bfscope"));
        Thread.setDefaultUncaughtExceptionHandler(Runner::crash);
    }

    /** Since Java 25, main need not be static or take arguments. */
    private static void callMain(Class<?> type, String[] args) throws Throwable {
        Method main;
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException takesNothing) {
            main = type.getDeclaredMethod("main");
        }
        // Method.invoke would wrap what main throws, and a full heap has no room for the wrapper.
        main.setAccessible(true);
        MethodHandle call = MethodHandles.lookup().unreflect(main);
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            call = call.bindTo(MethodHandles.lookup().unreflectConstructor(constructor).invoke());
        }
        if (main.getParameterCount() == 0) {
            call.invokeExact();
        } else {
            call.asFixedArity().invokeExact(args);
        }
    }

    /** Writes the records that every run ends with. */
    static void finish() {
        synchronized (EVENTS) {
            Looks.atEnd();
            Printed.reportAtEnd();
            int leftAt = exitLine > 0 ? exitLine : returnLine;
            // With the budget spent, a pop may have gone unseen.
            if (leftAt > 0 && Looks.pops() == 0 && EVENTS.open) {
                EVENTS.begin("left").number(leftAt).endAnyway();
            }
            EVENTS.finish();
        }
    }

    /** Looks out for a stop. It also flushes, since a slow program may take long to fill a block. */
    private static void stopWhenAsked() {
        String go = System.getenv("BFSCOPE_GO");
        File goFile = go == null ? null : new File(go);
        while (true) {
            try {
                EVENTS.flush();
                releaseIfFull();
                if (goFile != null && !goFile.exists()) {
                    stop();
                }
            } catch (OutOfMemoryError heapFull) {
                // The program is about to get the same error, and it is reported from there.
            }
            LockSupport.parkNanos(POLL_NANOSECONDS);
        }
    }

    /** No look is to come then, so the program may have its memory back. */
    private static void releaseIfFull() {
        synchronized (EVENTS) {
            if (!EVENTS.open) {
                Looks.releaseAll();
            }
        }
    }

    private static void stop() {
        reserve = null;
        int line = currentLine();
        synchronized (EVENTS) {
            EVENTS.open = false;
            reportError(line, "");
            finish();
        }
        System.out.flush();
        System.err.flush();
        Runtime.getRuntime().halt(STOPPED);
    }

    /** Main may only be waiting for the thread that does the work, so a running thread comes first. */
    private static int currentLine() {
        int waitingAt = 0;
        for (ThreadInfo thread : ManagementFactory.getThreadMXBean().dumpAllThreads(false, false, FRAMES_SEARCHED)) {
            int line = Traces.lineIn(fileName, thread.getStackTrace());
            Thread.State state = thread.getThreadState();
            if (line > 0 && (state == Thread.State.RUNNABLE || state == Thread.State.BLOCKED)) {
                return line;
            }
            if (line > 0) {
                waitingAt = line;
            }
        }
        return waitingAt;
    }

    private static void crash(Thread thread, Throwable error) {
        reserve = null;
        Throwable blamed = error instanceof ExceptionInInitializerError ? error.getCause() : error;
        if (blamed instanceof OutOfMemoryError) {
            synchronized (EVENTS) {
                Looks.releaseAll();
            }
        }
        reportError(Traces.lineIn(fileName, blamed.getStackTrace()), Traces.withoutProbe(blamed.toString()));

        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            cause.setStackTrace(Traces.withoutProbe(cause.getStackTrace()));
        }
        StringWriter trace = new StringWriter();
        error.printStackTrace(new PrintWriter(trace));
        String text = Traces.withoutProbe(trace.toString());
        System.err.print("Exception in thread \"" + thread.getName() + "\" " + text);
    }

    private static void reportError(int line, String text) {
        synchronized (EVENTS) {
            EVENTS.begin("error").number(line).word(text).endAnyway();
        }
    }
}
