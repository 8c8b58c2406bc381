export default { 'refusal.internal': 'Something went wrong on the server. Nothing changed; try again.' };
