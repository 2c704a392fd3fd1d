package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.DUPLICATE_ROUTINE_PARAMETER_ASSIGNMENT;
import static dev.sinter.ErrorCondition.NAMED_PARAMETERS_NOT_SUPPORTED;
import static dev.sinter.ErrorCondition.REQUIRED_PARAMETER_NOT_FOUND;
import static dev.sinter.ErrorCondition.UNEXPECTED_POSITIONAL_ARGUMENT;
import static dev.sinter.ErrorCondition.UNRECOGNIZED_PARAMETER_NAME;
import static dev.sinter.ErrorCondition.WRONG_NUM_ARGS;

import dev.sinter.SinterException;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.parse.Parser;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.internal.syntax.ExpressionNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts arguments that are written as {@code name => value} in their places. */
final class NamedArguments {
    private NamedArguments() {}

    /** Returns a call of a built-in function with its arguments in order, and with the defaults of those that it skips. */
    static ExpressionNode.Call inOrder(ExpressionNode.Call call, FunctionDefinition function) {
        if (call.arguments().stream().allMatch(argument -> nameOf(argument) == null)) {
            return call;
        }
        List<FunctionDefinition.Parameter> parameters = function.parameters();
        if (parameters.isEmpty()) {
            throw new SinterException(
                    NAMED_PARAMETERS_NOT_SUPPORTED, "Give the arguments of " + call.name() + " in order.");
        }
        return call.withArguments(arrange(
                call.name(),
                call.arguments(),
                parameters.stream().map(FunctionDefinition.Parameter::name).toList(),
                index -> {
                    String byDefault = parameters.get(index).byDefault();
                    return byDefault == null ? null : Parser.parseExpression(byDefault);
                }));
    }

    /** Returns an argument for each parameter. {@code defaults} gives null for one that must be given. */
    static List<ExpressionNode> arrange(
            String function,
            List<ExpressionNode> given,
            List<String> parameters,
            IntFunction<@Nullable ExpressionNode> defaults) {
        Map<Integer, ExpressionNode> placed = new HashMap<>();
        boolean named = false;
        for (ExpressionNode argument : given) {
            String name = nameOf(argument);
            if (name == null && named) {
                throw new SinterException(
                                UNEXPECTED_POSITIONAL_ARGUMENT, "This argument follows a named one. Name it too.")
                        .at(argument.position());
            }
            named = name != null;
            int index = name == null ? placed.size() : indexOf(name, function, parameters);
            if (placed.put(index, valueOf(argument)) != null) {
                throw new SinterException(
                                DUPLICATE_ROUTINE_PARAMETER_ASSIGNMENT, "`" + name + "` is given twice. Remove one.")
                        .at(argument.position());
            }
        }
        List<ExpressionNode> arguments = new ArrayList<>();
        for (int i = 0; i < parameters.size() && given.size() <= parameters.size(); i++) {
            ExpressionNode argument = placed.containsKey(i) ? placed.get(i) : defaults.apply(i);
            if (argument == null) {
                break;
            }
            arguments.add(argument);
        }
        if (arguments.size() < Math.max(parameters.size(), given.size())) {
            throw new SinterException(
                    named && given.size() <= parameters.size() ? REQUIRED_PARAMETER_NOT_FOUND : WRONG_NUM_ARGS,
                    function + " has the parameters " + parameters + ". Give each that has no default, and no more.");
        }
        return arguments;
    }

    private static int indexOf(String name, String function, List<String> parameters) {
        return IntStream.range(0, parameters.size())
                .filter(i -> parameters.get(i).equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new SinterException(
                        UNRECOGNIZED_PARAMETER_NAME,
                        function + " has no parameter `" + name + "`." + Suggestions.didYouMean(name, parameters)));
    }

    static ExpressionNode valueOf(ExpressionNode argument) {
        return nameOf(argument) == null
                ? argument
                : ((ExpressionNode.Call) argument).arguments().get(1);
    }

    static @Nullable String nameOf(ExpressionNode argument) {
        return argument instanceof ExpressionNode.Call call
                        && call.builtIn()
                        && call.name().equals(ExpressionNode.Call.NAMED_ARGUMENT)
                ? (String) ((ExpressionNode.Literal) call.arguments().get(0)).value()
                : null;
    }
}
