/** Local rewrites of a logical plan, one to a class. Each drawing has the plan before on the left, and after on the right. */
package dev.sinter.engine.optimize.rule;
