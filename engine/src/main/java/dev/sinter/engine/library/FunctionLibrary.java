package dev.sinter.engine.library;

import static dev.sinter.ErrorCondition.UNRESOLVED_ROUTINE;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.BuiltIns;
import dev.sinter.engine.function.DeclaredFunction;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.collation.CollatedCalls;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds functions by name. A family's declarations are read only when a search reaches it, which keeps start-up short. */
public final class FunctionLibrary implements BuiltIns {
    /** The operators that the parser turns into calls. */
    private static final Set<String> OPERATORS = Set.of(
            ":",
            "not",
            "negative",
            "positive",
            "~",
            "isnull",
            "isnotnull",
            "isunknown",
            "isnotunknown",
            "in",
            "between",
            "collate");

    private static final ClassValue<Map<String, DeclaredFunction>> DECLARED = new ClassValue<>() {
        @Override
        protected Map<String, DeclaredFunction> computeValue(Class<?> family) {
            return DeclaredFunction.allIn(family);
        }
    };

    private final Map<String, FunctionDefinition> userFunctions;

    private final @Nullable Set<String> allowed;
    private final Map<String, FunctionDefinition> found = new ConcurrentHashMap<>();

    private final Supplier<Map<String, FunctionDefinition>> loadProvided;
    private @Nullable Map<String, FunctionDefinition> provided;

    /** Creates a library without providers, that allows these built-in functions or, for null, all. */
    public FunctionLibrary(Map<String, FunctionDefinition> userFunctions, @Nullable Set<String> allowed) {
        this(userFunctions, allowed, Map::of);
    }

    /** Creates a library in which providers' functions count as built in. They are loaded once, when a search gets that far. */
    public FunctionLibrary(
            Map<String, FunctionDefinition> userFunctions,
            @Nullable Set<String> allowed,
            Supplier<Map<String, FunctionDefinition>> loadProvided) {
        this.userFunctions = Map.copyOf(userFunctions);
        this.allowed = allowed;
        this.loadProvided = loadProvided;
    }

    private synchronized Map<String, FunctionDefinition> provided() {
        if (provided == null) {
            provided = loadProvided.get();
        }
        return provided;
    }

    /** Returns whether statements may use the built-in function of a name. */
    public boolean allows(String name) {
        if (allowed == null || allowed.contains(name) || OPERATORS.contains(name)) {
            return true;
        }
        return name.matches("(not)?like(any|all)") && allowed.contains("like");
    }

    /** Returns whether a name is that of a built-in function, or of one of the application's. */
    public boolean has(String name) {
        return userFunctions.containsKey(name) || findBuiltIn(name) != null;
    }

    public Map<String, FunctionDefinition> userFunctions() {
        return userFunctions;
    }

    @Override
    public Term bind(FunctionDefinition function, Invocation call) {
        return CollatedCalls.bind(function, call);
    }

    @Override
    public Term cast(Binder binder, Term term, DataType type, CastMode mode, int position) {
        return CollatedCalls.cast(binder, term, type, mode, position);
    }

    @Override
    public @Nullable FunctionDefinition findBuiltIn(String name) {
        FunctionDefinition declared = found.computeIfAbsent(name, FunctionLibrary::search);
        return declared != null ? declared : provided().get(name);
    }

    /** Returns the built-in function of a name, or throws. */
    public FunctionDefinition getBuiltIn(String name) {
        FunctionDefinition function = findBuiltIn(name);
        if (function != null) {
            return function;
        }
        String artifact = OptionalFunctions.artifactOf(name);
        if (artifact != null) {
            throw new SinterException(
                    UNRESOLVED_ROUTINE,
                    "`" + name + "` is in a module that is not present. Add the artifact " + artifact + ".");
        }
        if (MissingFunctions.contains(name)) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    "`" + name
                            + "` is a function of Spark that Sinter does not have. SHOW FUNCTIONS lists those that it has.");
        }
        throw new SinterException(
                UNRESOLVED_ROUTINE,
                "There is no function `" + name + "`." + Suggestions.didYouMean(name, names())
                        + " SHOW FUNCTIONS lists them all.");
    }

    private static @Nullable FunctionDefinition search(String name) {
        for (Area area : Area.values()) {
            for (Class<?> family : area.families()) {
                FunctionDefinition declared = DECLARED.get(family).get(name);
                if (declared != null) {
                    return declared;
                }
            }
        }
        return null;
    }

    /** Returns the built-in functions that are not hidden, by area and then by name. */
    public static Map<String, Map<String, FunctionDefinition>> builtInByArea() {
        Map<String, Map<String, FunctionDefinition>> areas = new LinkedHashMap<>();
        for (Area area : Area.values()) {
            Map<String, FunctionDefinition> functions = new TreeMap<>();
            area.families().forEach(family -> functions.putAll(DECLARED.get(family)));
            functions.values().removeIf(function -> function.forms().isEmpty());
            areas.put(area.heading(), functions);
        }
        return areas;
    }

    public Set<String> names() {
        Set<String> names = new TreeSet<>(userFunctions.keySet());
        builtInByArea().values().forEach(functions -> names.addAll(functions.keySet()));
        names.addAll(provided().keySet());
        names.removeIf(name -> !allows(name) && !userFunctions.containsKey(name));
        return names;
    }
}
