package dev.sinter.engine.function;

import dev.sinter.engine.function.aggregate.AggregateFamilies;
import dev.sinter.engine.function.cast.CastFamilies;
import dev.sinter.engine.function.collection.CollectionFamilies;
import dev.sinter.engine.function.json.JsonFamilies;
import dev.sinter.engine.function.logic.LogicFamilies;
import dev.sinter.engine.function.math.MathFamilies;
import dev.sinter.engine.function.nested.NestedFamilies;
import dev.sinter.engine.function.text.TextFamilies;
import dev.sinter.engine.function.time.TimeFamilies;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds functions by name. A family's declarations are read only when a search reaches it, which keeps start-up short. */
public final class FunctionLibrary {
    /** The families of each area, from the most used. The key is the heading in the documentation. */
    private static final List<Map.Entry<String, Supplier<List<Class<?>>>>> AREAS = List.of(
            Map.entry("Conditions and comparisons", LogicFamilies::all),
            Map.entry("Constructors, accessors and generators", NestedFamilies::all),
            Map.entry("Aggregates and windows", AggregateFamilies::all),
            Map.entry("Numbers", MathFamilies::all),
            Map.entry("Collections and lambdas", CollectionFamilies::all),
            Map.entry("Strings and hashes", TextFamilies::all),
            Map.entry("Conversions", CastFamilies::all),
            Map.entry("Dates, times and intervals", TimeFamilies::all),
            Map.entry("JSON", JsonFamilies::all));

    /** The operators that the parser turns into calls. */
    private static final Set<String> OPERATORS = Set.of(
            "not", "negative", "positive", "~", "isnull", "isnotnull", "isunknown", "isnotunknown", "in", "between");

    private static final ClassValue<Map<String, DeclaredFunction>> DECLARED = new ClassValue<>() {
        @Override
        protected Map<String, DeclaredFunction> computeValue(Class<?> family) {
            return declaredIn(family);
        }
    };

    private final Map<String, FunctionDefinition> userFunctions;

    private final @Nullable Set<String> allowed;

    /** Creates a library that allows these built-in functions or, for null, all. */
    public FunctionLibrary(Map<String, FunctionDefinition> userFunctions, @Nullable Set<String> allowed) {
        this.userFunctions = Map.copyOf(userFunctions);
        this.allowed = allowed;
    }

    public boolean allows(String name) {
        if (allowed == null || allowed.contains(name) || userFunctions.containsKey(name) || OPERATORS.contains(name)) {
            return true;
        }
        return name.matches("(not)?like(any|all)") && allowed.contains("like");
    }

    public Map<String, FunctionDefinition> userFunctions() {
        return userFunctions;
    }

    /** Finds the function that a name in lower case means to the user. */
    public @Nullable FunctionDefinition find(String name) {
        FunctionDefinition own = userFunctions.get(name);
        return own != null ? own : findBuiltIn(name);
    }

    public static @Nullable FunctionDefinition findBuiltIn(String name) {
        for (Map.Entry<String, Supplier<List<Class<?>>>> area : AREAS) {
            for (Class<?> family : area.getValue().get()) {
                FunctionDefinition found = DECLARED.get(family).get(name);
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    /** Returns the built-in functions that are not hidden, by area and then by name. */
    public static Map<String, Map<String, FunctionDefinition>> builtInByArea() {
        Map<String, Map<String, FunctionDefinition>> areas = new LinkedHashMap<>();
        for (Map.Entry<String, Supplier<List<Class<?>>>> area : AREAS) {
            Map<String, FunctionDefinition> functions = new TreeMap<>();
            area.getValue().get().forEach(family -> functions.putAll(DECLARED.get(family)));
            functions.values().removeIf(function -> function.forms().isEmpty());
            areas.put(area.getKey(), functions);
        }
        return areas;
    }

    public Set<String> names() {
        Set<String> names = new TreeSet<>(userFunctions.keySet());
        builtInByArea().values().forEach(functions -> names.addAll(functions.keySet()));
        names.removeIf(name -> !allows(name));
        return names;
    }

    private static Map<String, DeclaredFunction> declaredIn(Class<?> family) {
        Map<String, DeclaredFunction> functions = new HashMap<>();
        for (Method method : family.getDeclaredMethods()) {
            SqlFunction declaration = method.getAnnotation(SqlFunction.class);
            if (declaration != null) {
                method.setAccessible(true);
                for (String name : declaration.name()) {
                    functions
                            .computeIfAbsent(name, key -> new DeclaredFunction())
                            .add(method, declaration, false);
                }
                if (!declaration.tryName().isEmpty()) {
                    functions
                            .computeIfAbsent(declaration.tryName(), key -> new DeclaredFunction())
                            .add(method, declaration, true);
                }
            }
        }
        return functions;
    }
}
