package dev.sinter.spi.input;

import static dev.sinter.ErrorCondition.EXPRESSION_ENCODING_FAILED;
import static dev.sinter.ErrorCondition.FIELD_NOT_FOUND;

import dev.sinter.SinterException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads fields from the components of a record, or from the getters and public fields of a bean. */
final class PropertyFields implements FieldReader {
    private static final MethodType GETTER = MethodType.methodType(Object.class, Object.class);

    private final AccessibleObject[] members;
    private final MethodHandle[] getters;

    private PropertyFields(Class<?> type, Map<String, AccessibleObject> properties, WantedFields wanted) {
        this.members = new AccessibleObject[wanted.size()];
        this.getters = new MethodHandle[members.length];
        List<String> names = List.copyOf(properties.keySet());
        for (int i = 0; i < members.length; i++) {
            int found = wanted.find(i, names);
            if (found < 0) {
                throw missing(type, wanted.field(i).name(), names);
            }
            members[i] = Objects.requireNonNull(properties.get(names.get(found)));
            getters[i] = handleOf(members[i], type);
        }
    }

    /** Returns the reader of a class, or null if that is neither a record nor a bean. */
    static @Nullable FieldReader of(Class<?> type, WantedFields wanted) {
        if (type.isRecord()) {
            Map<String, AccessibleObject> components = new LinkedHashMap<>();
            for (RecordComponent component : type.getRecordComponents()) {
                components.put(component.getName(), component.getAccessor());
            }
            return new PropertyFields(type, components, wanted);
        }
        Map<String, AccessibleObject> properties = isValue(type) ? Map.of() : propertiesOf(type);
        return properties.isEmpty() ? null : new PropertyFields(type, properties, wanted);
    }

    /** Such classes have getters too, but giving one for a struct is a mistake. */
    private static boolean isValue(Class<?> type) {
        return isOfJava(type)
                || Stream.of(Enum.class, Number.class, CharSequence.class, Collection.class)
                        .anyMatch(kind -> kind.isAssignableFrom(type));
    }

    private static boolean isOfJava(Class<?> type) {
        return type.getPackageName().startsWith("java.");
    }

    private static Map<String, AccessibleObject> propertiesOf(Class<?> bean) {
        Map<String, AccessibleObject> properties = new TreeMap<>();
        for (Field field : bean.getFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                properties.putIfAbsent(field.getName(), field);
            }
        }
        // A later kind takes the place of an earlier one.
        for (String prefix : List.of("is", "get")) {
            for (Method method : bean.getMethods()) {
                if (isGetter(method, prefix)) {
                    String name = method.getName().substring(prefix.length());
                    properties.put(Character.toLowerCase(name.charAt(0)) + name.substring(1), method);
                }
            }
        }
        return properties;
    }

    private static boolean isGetter(Method method, String prefix) {
        Class<?> given = method.getReturnType();
        return method.getName().startsWith(prefix)
                && method.getName().length() > prefix.length()
                && !Character.isLowerCase(method.getName().charAt(prefix.length()))
                && method.getParameterCount() == 0
                && !Modifier.isStatic(method.getModifiers())
                && !isOfJava(method.getDeclaringClass())
                && (prefix.equals("is") ? given == boolean.class || given == Boolean.class : given != void.class);
    }

    private static SinterException missing(Class<?> type, String field, List<String> names) {
        String lack = type.isRecord()
                ? "The record " + type.getName() + " has no component"
                : "The class " + type.getName() + " has no getter";
        return new SinterException(
                FIELD_NOT_FOUND,
                lack + " for the field `" + field + "`, only " + names + ". Add it, or rename the field.");
    }

    private static MethodHandle handleOf(AccessibleObject member, Class<?> type) {
        member.trySetAccessible();
        try {
            MethodHandles.Lookup lookup = MethodHandles.publicLookup();
            return (member instanceof Field field ? lookup.unreflectGetter(field) : lookup.unreflect((Method) member))
                    .asType(GETTER);
        } catch (IllegalAccessException closed) {
            throw new SinterException(
                    EXPRESSION_ENCODING_FAILED,
                    "Sinter cannot reach " + type.getName() + ". Open its package.",
                    closed);
        }
    }

    @Override
    public @Nullable Object[] read(Object struct) {
        @Nullable Object[] values = new Object[getters.length];
        for (int i = 0; i < values.length; i++) {
            try {
                values[i] = (Object) getters[i].invokeExact(struct);
            } catch (OutOfMemoryError | StackOverflowError exhausted) {
                throw exhausted;
            } catch (Throwable thrown) {
                throw new SinterException(EXPRESSION_ENCODING_FAILED, members[i] + " threw " + thrown, thrown);
            }
        }
        return values;
    }
}
