package upruns;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Runs main classes in turn, each in a class loader of its own. server.rs has the protocol. One
 * more argument comes first: the folder of the classes.
 */
public final class DraftServer {
    /**
     * A draft's limit is on processor time. By the clock it gets this many times as much, which
     * ends one that waits for ever and spares one on a busy machine.
     */
    private static final int PATIENCE = 20;

    /** What the first draft gets besides, since it loads the library's classes for all. */
    private static final long WARM_UP_NANOS = 500_000_000;

    private static final long STACK_BYTES = 256 << 20;

    private DraftServer() {}

    /** What a draft calls in place of System.exit. */
    public static void exit(int status) {
        throw new Exit(status);
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        URL[] classPath = {new File(arguments[0]).toURI().toURL()};
        long nanos = Long.parseLong(arguments[1]) * 1_000_000;
        int mostBytes = Integer.parseInt(arguments[2]);
        byte[] input = readInput();
        PrintStream results = System.out;
        results.print("ready\n");
        for (int i = 3; i < arguments.length; i++) {
            Output output = new Output(mostBytes);
            System.setIn(new ByteArrayInputStream(input));
            System.setOut(new PrintStream(output));
            System.setErr(new PrintStream(new Output(Integer.MAX_VALUE)));
            results.flush();

            Draft draft = new Draft();
            long start = System.nanoTime();
            try (URLClassLoader loader = new URLClassLoader(classPath)) {
                draft.start(loader, arguments[i]);
                boolean hasEnded = draft.endsWithin(i == 3 ? nanos + WARM_UP_NANOS : nanos);
                String end = !hasEnded ? "late" : draft.hasCrashed ? "crash" : "success";
                long micros = (System.nanoTime() - start) / 1000;
                byte[] printed = hasEnded ? output.toByteArray() : new byte[0];
                results.print(end + " " + micros + " " + printed.length + "\n");
                results.write(printed);
                if (!hasEnded && !draft.stopThreads()) {
                    break;
                }
            }
        }
        results.flush();
        Runtime.getRuntime().halt(0);
    }

    private static byte[] readInput() throws IOException {
        ByteArrayOutputStream input = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 16];
        for (int length; (length = System.in.read(buffer)) > 0; ) {
            input.write(buffer, 0, length);
        }
        return input.toByteArray();
    }

    /** The threads of one draft. Many programs start a second, for the sake of its stack. */
    private static final class Draft extends ThreadGroup {
        volatile boolean hasCrashed;

        Draft() {
            super("draft");
        }

        void start(ClassLoader loader, String mainClass) {
            Runnable callMain = () -> {
                try {
                    Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
                    main.setAccessible(true);
                    main.invoke(null, (Object) new String[0]);
                } catch (ReflectiveOperationException error) {
                    uncaughtException(Thread.currentThread(), error.getCause());
                }
            };
            new Thread(this, callMain, "main", STACK_BYTES).start();
        }

        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            hasCrashed |= !(error instanceof Exit && ((Exit) error).status == 0);
        }

        boolean endsWithin(long nanos) throws InterruptedException {
            long start = System.nanoTime();
            for (Thread thread; (thread = newestThread()) != null; ) {
                thread.join(5);
                long waited = System.nanoTime() - start;
                if (waited > nanos && (processorNanos(thread) > nanos || waited > nanos * PATIENCE)) {
                    return false;
                }
            }
            return true;
        }

        /** Tells whether they could be stopped. From Java 20 on, they cannot. */
        boolean stopThreads() throws InterruptedException {
            for (Thread thread; (thread = newestThread()) != null; ) {
                try {
                    Thread.class.getMethod("stop").invoke(thread);
                } catch (ReflectiveOperationException unsupported) {
                    return false;
                }
                thread.join(200);
                if (thread.isAlive()) {
                    return false;
                }
            }
            return true;
        }

        private Thread newestThread() {
            Thread[] threads = new Thread[activeCount() + 1];
            int count = enumerate(threads);
            return count == 0 ? null : threads[count - 1];
        }

        @SuppressWarnings("deprecation") // The successor of getId needs Java 19.
        private static long processorNanos(Thread thread) {
            return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
        }
    }

    /** What a draft prints. It ends a draft that prints too much. */
    private static final class Output extends ByteArrayOutputStream {
        private final int mostBytes;

        Output(int mostBytes) {
            this.mostBytes = mostBytes;
        }

        @Override
        public synchronized void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int start, int length) {
            if (length > mostBytes - size()) {
                throw new Exit(1);
            }
            super.write(bytes, start, length);
        }
    }

    /** Ends a draft's thread. It is no Exception, since programs catch those. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        final int status;

        Exit(int status) {
            this.status = status;
        }
    }
}
