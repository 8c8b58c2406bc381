export default { 'refusal.internal': 'Algo deu errado no servidor. Nada mudou; tente de novo.' };
