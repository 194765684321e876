// Words that a style sheet shows with `content: var(--name)`. In an attribute, every push would carry them.

export const giveToStyles = (name, words) => document.body.style.setProperty(`--${name}`, JSON.stringify(words));
