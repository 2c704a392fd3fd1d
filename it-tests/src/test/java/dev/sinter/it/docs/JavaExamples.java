package dev.sinter.it.docs;

import dev.sinter.it.Outcome;
import dev.sinter.spi.function.FunctionProvider;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;

/**
 * The Java blocks of one page, compiled into the working directory, which must be on the class path. A block that declares
 * a public class is a file of its own, and is run if it has a {@code main}. The others are the statements of one method.
 */
final class JavaExamples {
    private static final Pattern CLASS = Pattern.compile("(?m)^public (?:\\w+ )?class (\\w+)");
    private static final Pattern IMPORT = Pattern.compile("(?m)^import .*;$");

    private JavaExamples() {}

    /** Runs the blocks in order, and returns what each printed, by its line. */
    static Map<Integer, Outcome> run(Page page, List<Block> blocks) throws IOException, ReflectiveOperationException {
        String name = "ExamplesOf_" + page.toString().replaceAll("\\W", "_");
        compile(name, blocks);

        Map<Integer, Outcome> outcomes = new HashMap<>();
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        IntConsumer blockEnded = line -> {
            outcomes.put(line, new Outcome(0, printed.toString(StandardCharsets.UTF_8), ""));
            printed.reset();
        };
        PrintStream standard = System.out;
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            Class.forName(name).getMethod("run", IntConsumer.class).invoke(null, blockEnded);
        } finally {
            System.setOut(standard);
        }
        return outcomes;
    }

    private static void compile(String name, List<Block> blocks) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8"));
        StringBuilder imports = new StringBuilder();
        StringBuilder statements = new StringBuilder();
        for (Block block : blocks) {
            Matcher declared = CLASS.matcher(block.text());
            if (declared.find()) {
                arguments.add(write(declared.group(1), block.text()));
                if (block.text().contains("void main(")) {
                    statements.append(declared.group(1)).append(".main(new String[0]);\n");
                }
                if (block.text().contains("implements FunctionProvider")) {
                    Path services = Files.createDirectories(Path.of("META-INF/services"));
                    Files.writeString(services.resolve(FunctionProvider.class.getName()), declared.group(1));
                }
            } else {
                IMPORT.matcher(block.text()).results().forEach(line -> imports.append(line.group()));
                statements.append(IMPORT.matcher(block.text()).replaceAll(""));
            }
            statements.append("blockEnded.accept(").append(block.line()).append(");\n");
        }
        arguments.add(write(name, program(name, imports.toString(), statements.toString())));

        StringWriter errors = new StringWriter();
        PrintWriter log = new PrintWriter(errors);
        if (ToolProvider.findFirst("javac").orElseThrow().run(log, log, arguments.toArray(String[]::new)) != 0) {
            throw new IllegalArgumentException("The Java does not compile:\n" + errors);
        }
    }

    /** The README tells the reader of the first four imports. */
    private static String program(String name, String imports, String statements) {
        return """
                import dev.sinter.*;
                import dev.sinter.types.*;
                import java.nio.file.*;
                import java.util.*;
                %s
                public class %s {
                    public static void run(java.util.function.IntConsumer blockEnded) throws Exception {
                        %s
                    }
                }
                """.formatted(imports, name, statements);
    }

    private static String write(String className, String source) throws IOException {
        return Files.writeString(Path.of(className + ".java"), source).toString();
    }
}
