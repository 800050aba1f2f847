/** Works each answer out once, and keeps it for as long as its object lives. States never change in place. */
export function remembered<Key extends object, Answer>(
  answerFor: (key: Key) => Answer,
): (key: Key) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, answerFor(key));
    return answers.get(key) as Answer;
  };
}
