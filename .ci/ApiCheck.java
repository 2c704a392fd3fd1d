import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lists what the modules on the module path export, a fact to a line, or compares that with an earlier listing. A
 * program can break when a fact is gone, or when a type that it implements has gained an abstract method.
 */
final class ApiCheck {
    private static final String MUST_IMPLEMENT = ": must implement ";

    /** Takes nothing, to print the listing; or the earlier listing and the file of accepted changes. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        SortedSet<String> now = new TreeSet<>();
        for (Class<?> type : exportedTypes()) {
            facts(type).forEach(fact -> now.add(type.getName() + fact.replaceAll("\\b[a-z][a-z.]*\\.(?=[A-Z])", "")));
        }
        if (arguments.length == 0) {
            now.forEach(System.out::println);
            return;
        }
        List<String> released = lines(arguments[0]);
        if (released.isEmpty()) {
            throw new IllegalArgumentException(arguments[0] + " lists nothing.");
        }
        Set<String> changes = changes(new TreeSet<>(released), now);
        List<String> accepted = lines(arguments[1]).stream()
                .filter(line -> line.matches(".*#\\s*\\S.*"))
                .map(line -> line.substring(0, line.indexOf('#')).strip())
                .toList();
        List<String> toAdd = changes.stream()
                .filter(change -> !accepted.contains(change))
                .map(change -> change + "  # ")
                .toList();
        List<String> toRemove =
                accepted.stream().filter(line -> !changes.contains(line)).toList();
        print(
                toAdd,
                "Undo these changes, or add their lines to " + arguments[1] + ", each with its reason after the #:");
        print(toRemove, "These are no longer changes. Remove their lines from " + arguments[1] + ":");
        if (!toAdd.isEmpty() || !toRemove.isEmpty()) {
            System.exit(1);
        }
        System.out.println("The released API is whole, but for " + changes.size() + " accepted changes.");
    }

    private static Set<String> changes(Set<String> released, Set<String> now) {
        Set<String> typesReleased = released.stream().map(ApiCheck::typeOf).collect(Collectors.toSet());
        Set<String> typesNow = now.stream().map(ApiCheck::typeOf).collect(Collectors.toSet());
        Stream<String> removed = released.stream()
                .filter(fact -> !now.contains(fact) && !fact.contains(MUST_IMPLEMENT))
                .map(fact -> "removed " + (typesNow.contains(typeOf(fact)) ? fact : typeOf(fact)));
        Stream<String> added = now.stream()
                .filter(fact -> fact.contains(MUST_IMPLEMENT) && !released.contains(fact))
                .filter(fact -> typesReleased.contains(typeOf(fact)))
                .map(fact -> "added " + fact);
        return Stream.concat(removed, added).collect(Collectors.toCollection(TreeSet::new));
    }

    private static String typeOf(String fact) {
        return fact.substring(0, fact.indexOf(':'));
    }

    private static List<Class<?>> exportedTypes() throws IOException, ClassNotFoundException {
        List<Class<?>> types = new ArrayList<>();
        for (String name : List.of("dev.sinter.api", "dev.sinter.spi")) {
            ModuleReference module = ModuleLayer.boot()
                    .configuration()
                    .findModule(name)
                    .orElseThrow()
                    .reference();
            Set<String> packages = module.descriptor().exports().stream()
                    .filter(export -> !export.isQualified())
                    .map(ModuleDescriptor.Exports::source)
                    .collect(Collectors.toSet());
            try (ModuleReader reader = module.open()) {
                for (String file :
                        reader.list().filter(f -> f.matches("[\\w/$]+\\.class")).toList()) {
                    String className = file.replaceFirst("\\.class$", "").replace('/', '.');
                    Class<?> type = Class.forName(className, false, ClassLoader.getSystemClassLoader());
                    if (packages.contains(type.getPackageName()) && isVisible(type)) {
                        types.add(type);
                    }
                }
            }
        }
        return types;
    }

    private static List<String> facts(Class<?> type) {
        List<String> facts = new ArrayList<>();
        facts.add(": " + (type.isInterface() ? "interface" : "class") + names("<", type.getTypeParameters(), ">"));
        supertypes(type).forEach(parent -> facts.add(": is a " + parent.getName()));
        boolean open = isForOthersToImplement(type);
        if (open) {
            facts.add(": may be implemented");
        }
        Stream.<Member[]>of(
                        type.getFields(),
                        type.getMethods(),
                        type.getDeclaredFields(),
                        type.getDeclaredMethods(),
                        type.getDeclaredConstructors())
                .flatMap(Stream::of)
                .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> member.getDeclaringClass().getName().startsWith("dev.sinter."))
                .filter(member ->
                        !signature(member).matches("\\S+ (toString|hashCode)\\(\\)|\\S+ equals\\(.*Object\\)"))
                .forEach(member -> {
                    facts.add(": " + signature(member));
                    if (open && Modifier.isAbstract(member.getModifiers())) {
                        facts.add(MUST_IMPLEMENT + signature(member));
                    }
                });
        return facts;
    }

    /** Only Sinter implements the types of the package cluster, and those of api that are not for lambdas. */
    private static boolean isForOthersToImplement(Class<?> type) {
        String name = type.getName();
        boolean forProviders = name.startsWith("dev.sinter.spi.") && !name.startsWith("dev.sinter.spi.cluster.");
        return (forProviders || type.isAnnotationPresent(FunctionalInterface.class))
                && !type.isSealed()
                && !Modifier.isFinal(type.getModifiers());
    }

    private static Stream<Class<?>> supertypes(Class<?> type) {
        return Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                .filter(parent -> parent != Object.class && parent != Enum.class)
                .flatMap(parent -> Stream.concat(Stream.of(parent), supertypes(parent)))
                .filter(ApiCheck::isVisible);
    }

    private static String signature(Member member) {
        String prefix = (Modifier.isProtected(member.getModifiers()) ? "protected " : "")
                + (Modifier.isStatic(member.getModifiers()) ? "static " : "");
        if (member instanceof Field field) {
            return prefix + field.getGenericType().getTypeName() + " " + field.getName();
        }
        Executable code = (Executable) member;
        String head = code instanceof Method method
                ? method.getGenericReturnType().getTypeName() + " " + method.getName()
                : "new";
        String parameters = names("", code.getGenericParameterTypes(), "");
        return prefix + head + "(" + (code.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters) + ")"
                + names(" throws ", code.getGenericExceptionTypes(), "");
    }

    private static String names(String before, Type[] types, String after) {
        return types.length == 0
                ? ""
                : Stream.of(types).map(Type::getTypeName).collect(Collectors.joining(", ", before, after));
    }

    private static boolean isVisible(Class<?> type) {
        return isVisible(type.getModifiers()) && (!type.isMemberClass() || isVisible(type.getDeclaringClass()));
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static List<String> lines(String file) throws IOException {
        return Files.readAllLines(Path.of(file)).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }

    private static void print(List<String> lines, String heading) {
        if (!lines.isEmpty()) {
            System.out.println(heading);
            lines.forEach(System.out::println);
        }
    }
}
