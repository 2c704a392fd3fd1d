package org.example.features;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Serves features over HTTP, on this machine only. Its arguments are the file of SQL and the port. */
public final class Main {
    private static final int LARGEST_ORDER = 1 << 20;

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        Sinter sinter = Sinter.builder()
                .timeout(Duration.ofSeconds(10))
                .memoryBudget(64 << 20)
                .build();
        sinter.register(
                "rates",
                StructType.parse("currency STRING, rate DOUBLE"),
                List.of(List.of("USD", 0.9), List.of("GBP", 1.2)));

        Features features = new Features(sinter, Path.of(arguments[0]));
        Executors.newSingleThreadScheduledExecutor()
                .scheduleWithFixedDelay(features::reload, 200, 200, TimeUnit.MILLISECONDS);

        int port = Integer.parseInt(arguments[1]);
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        server.createContext("/", exchange -> answer(exchange, features));
        server.setExecutor(Executors.newFixedThreadPool(8));
        server.start();
        System.out.println("Listening on port " + server.getAddress().getPort());
    }

    private static void answer(HttpExchange exchange, Features features) throws IOException {
        byte[] order = exchange.getRequestBody().readNBytes(LARGEST_ORDER);
        try {
            send(exchange, 200, String.join("\n", features.of(order)));
        } catch (SinterException refused) {
            send(exchange, 400, refused.getMessage());
        }
    }

    private static void send(HttpExchange exchange, int status, String text) throws IOException {
        byte[] body = (text + "\n").getBytes(StandardCharsets.UTF_8);
        try (exchange) {
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
