package upruns;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Paths;

/**
 * Runs variants in turn, each run in a class loader of its own. server.rs has the protocol. The
 * arguments are the folder of the variants' packages, and the name of their main class.
 */
public final class VariantServer {
    /**
     * A run's limit is on processor time. By the clock it gets this many times as much, which
     * ends one that waits for ever and spares one on a busy machine.
     */
    private static final int PATIENCE = 20;

    /** What the first run gets besides, since it loads the library's classes for all. */
    private static final long WARM_UP_NANOS = 500_000_000;

    private static final long STACK_BYTES = 256 << 20;

    private VariantServer() {}

    /** What a variant calls in place of System.exit. */
    public static void exit(int status) {
        throw new Exit(status);
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        URL[] classPath = {new File(arguments[0]).toURI().toURL()};
        BufferedReader request = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        String[] limits = request.readLine().split(" ");
        long nanos = Long.parseLong(limits[0]) * 1000;
        int mostBytes = Integer.parseInt(limits[1]);
        byte[][] inputs = new byte[Integer.parseInt(limits[2])][];
        for (int i = 0; i < inputs.length; i++) {
            inputs[i] = Files.readAllBytes(Paths.get(request.readLine()));
        }
        PrintStream results = System.out;
        results.print("ready\n");

        long warmUp = WARM_UP_NANOS;
        for (String index; (index = request.readLine()) != null; ) {
            for (byte[] input : inputs) {
                Output output = new Output(mostBytes);
                System.setIn(new ByteArrayInputStream(input));
                System.setOut(new PrintStream(output));
                System.setErr(new PrintStream(new Output(Integer.MAX_VALUE)));
                results.flush();

                Run run = new Run();
                long start = System.nanoTime();
                run.start(new URLClassLoader(classPath), "variant_" + index + "." + arguments[1]);
                boolean hasEnded = run.endsWithin(nanos + warmUp);
                warmUp = 0;
                String end = !hasEnded ? "late" : run.hasCrashed ? "crash" : "success";
                long micros = (System.nanoTime() - start) / 1000;
                byte[] printed = hasEnded ? output.toByteArray() : new byte[0];
                results.print(end + " " + micros + " " + printed.length + "\n");
                results.write(printed);
                if (!hasEnded) {
                    if (!run.stopThreads()) {
                        halt(results);
                    }
                    break;
                }
            }
        }
        halt(results);
    }

    /** Ends the server at once, whatever threads are left. */
    private static void halt(PrintStream results) {
        results.flush();
        Runtime.getRuntime().halt(0);
    }

    /** The threads of one run. Many programs start a second, for the sake of its stack. */
    private static final class Run extends ThreadGroup {
        volatile boolean hasCrashed;

        Run() {
            super("variant");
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

    /** What a variant prints. It ends a variant that prints too much. */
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

    /** Ends a variant's thread. It is no Exception, since programs catch those. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        final int status;

        Exit(int status) {
            this.status = status;
        }
    }
}
