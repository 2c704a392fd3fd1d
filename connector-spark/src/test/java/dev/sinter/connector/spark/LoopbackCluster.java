package dev.sinter.connector.spark;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.launcher.JavaModuleOptions;

/** A standalone master and a worker of two cores, each a process, on a Spark home made of this JVM's jars. */
final class LoopbackCluster implements AutoCloseable {
    static final String HOST = "127.0.0.1";
    static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    private final Path home;
    private final List<Process> processes = new ArrayList<>();

    LoopbackCluster(Path home) throws IOException {
        this.home = home;
        linkJars(home);
    }

    /** Makes a folder a Spark home. */
    static void linkJars(Path home) throws IOException {
        Path jars = Files.createDirectories(home.resolve("jars"));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (entry.endsWith(".jar")) {
                Path jar = Path.of(entry).toAbsolutePath();
                Files.deleteIfExists(jars.resolve(jar.getFileName()));
                Files.createSymbolicLink(jars.resolve(jar.getFileName()), jar);
            }
        }
    }

    /** Starts the processes, and returns the master's address once it listens. */
    String start() throws IOException, InterruptedException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        String address = "spark://" + HOST + ":" + port;
        Process master = launch("master.Master", "--port", Integer.toString(port));
        while (!log("master.Master").contains("ALIVE")) {
            if (!master.isAlive()) {
                throw new IOException("The master ended:\n" + log("master.Master"));
            }
            Thread.sleep(50);
        }
        launch("worker.Worker", "--cores", "2", "--memory", "1g", address);
        return address;
    }

    private String log(String role) throws IOException {
        return new String(Files.readAllBytes(home.resolve(role + ".log")), StandardCharsets.UTF_8);
    }

    private Process launch(String role, String... arguments) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(QUICK_START.split(" ")));
        command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
        command.addAll(List.of("-Xmx256m", "-Dspark.master.rest.enabled=false", "-cp", home + "/jars/*"));
        command.addAll(List.of("org.apache.spark.deploy." + role, "--host", HOST, "--webui-port", "0"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(home.resolve(role + ".log").toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("SPARK_HOME", home.toString());
        builder.environment().put("SPARK_LOCAL_DIRS", home.resolve("scratch").toString());
        builder.environment().put("SPARK_LOCAL_IP", HOST);
        builder.environment().put("SPARK_SCALA_VERSION", "2.13");
        Process process = builder.start();
        processes.add(process);
        return process;
    }

    /** Ends the processes that were started here, and the executors that they started. */
    @Override
    public void close() {
        List<ProcessHandle> started = processes.stream()
                .flatMap(process -> Stream.concat(Stream.of(process.toHandle()), process.descendants()))
                .toList();
        started.forEach(ProcessHandle::destroyForcibly);
        processes.forEach(process -> process.onExit().join());
    }
}
