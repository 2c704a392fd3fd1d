package dev.sinter.fuzz;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The folder of inputs that Jazzer starts from, and the conformance cases and tables that seed it. */
final class Corpus {
    private static final Path CONFORMANCE = Path.of("it-tests/src/test/resources/conformance");

    private final Path folder;

    /** Takes a target's arguments, which are the folder alone. */
    Corpus(String[] arguments) {
        folder = Path.of(arguments[0]);
    }

    void add(String input) throws IOException {
        add(input.getBytes(StandardCharsets.UTF_8));
    }

    void add(byte[] input) throws IOException {
        Files.write(folder.resolve("seed-" + Integer.toHexString(Arrays.hashCode(input))), input);
    }

    /** Returns the file of each conformance table, by name. */
    static Map<String, Path> tables() throws IOException {
        Map<String, Path> tables = new TreeMap<>();
        for (Path file : files("tables", ".orc")) {
            tables.put(file.getFileName().toString().replace(".orc", ""), file);
        }
        return tables;
    }

    /** Returns the SQL of every conformance case. */
    static List<String> statements() throws IOException {
        List<String> statements = new ArrayList<>();
        for (Path file : files("cases", ".jsonl")) {
            try (JsonParser json = new JsonFactory().createParser(file.toFile())) {
                while (json.nextToken() != null) {
                    for (String member = json.nextFieldName(); member != null; member = json.nextFieldName()) {
                        json.nextToken();
                        if (member.equals("sql")) {
                            statements.add(json.getText());
                        }
                        json.skipChildren();
                    }
                }
            }
        }
        return statements;
    }

    private static List<Path> files(String folder, String ending) throws IOException {
        try (Stream<Path> files = Files.list(CONFORMANCE.resolve(folder))) {
            return files.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }
}
