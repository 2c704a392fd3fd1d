package dev.sinter.it.differential;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The table of templates from which expressions are made. Its file explains the notation. */
final class Signatures {
    record Signature(Type result, String template) {}

    private static final Path FILE = Path.of("src/test/resources/differential/signatures.txt");
    private static final Pattern SEVERAL_FUNCTIONS = Pattern.compile("\\{(\\w+(?:\\|\\w+)+)}(\\(.*)");
    private static final Map<String, List<Signature>> SECTIONS = read();

    private Signatures() {}

    static List<Signature> of(String section) {
        return SECTIONS.get(section);
    }

    private static Map<String, List<Signature>> read() {
        Map<String, List<Signature>> sections = new HashMap<>();
        List<Signature> section = new ArrayList<>();
        for (String line : lines()) {
            if (line.startsWith("[")) {
                section = new ArrayList<>();
                sections.put(line.substring(1, line.length() - 1), section);
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                String[] halves = line.split(": ", 2);
                for (String template : halves[1].split(" ; ", -1)) {
                    section.addAll(oneForEachFunction(Type.parse(halves[0]), template));
                }
            }
        }
        return sections;
    }

    /** Functions that share a template are each as likely as one that has its own. */
    private static List<Signature> oneForEachFunction(Type result, String template) {
        Matcher several = SEVERAL_FUNCTIONS.matcher(template);
        if (!several.matches()) {
            return List.of(new Signature(result, template));
        }
        return Pattern.compile("\\|")
                .splitAsStream(several.group(1))
                .map(name -> new Signature(result, name + several.group(2)))
                .toList();
    }

    private static List<String> lines() {
        try {
            return Files.readAllLines(FILE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
